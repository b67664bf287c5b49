terminal-you = { $name } (du)
terminal-open-seat = ledig plats
terminal-kept-for = paxad åt { $name }
terminal-seat-number = Plats { $seat }
terminal-cards = { $count } kort
terminal-points = { $count } poäng
terminal-wins = { $count ->
        [one] { $count } vinst
       *[other] { $count } vinster
    }
terminal-place = { $place }:a

terminal-board-title = { $rounds ->
        [0] { $game }, omgång { $round }
        [1] { $game }
       *[other] { $game }, omgång { $round } av { $rounds }
    }
terminal-your-hand = Din hand
terminal-standings = Ställning
terminal-no-standings = Det finns ingen ställning före första given.
terminal-has-left = har gått
terminal-round-points = Omgångens poäng: { $points }.

terminal-house-rules = Husregler: { $rules }.
terminal-no-house-rules = Bordet spelar med de vanliga reglerna.
terminal-rule-switch = { $on ->
        [true] { $rule }
       *[false] { $rule } (av)
    }
terminal-rule-choice = { $rule } ({ $choice })
terminal-style-sets = Den ställer in { $rules }.
terminal-option-default = Förvalet är { $value }.

terminal-type-help = Skriv help för att se vad du kan göra.
terminal-counts-for-bot = Boten hade redan spelat ett kort från den här handen, så omgången räknas som botens.
terminal-next-round = Omgången är slut. Tryck Enter för nästa, eller skriv leave.
terminal-time-left = { $seconds ->
        [one] Du har { $seconds } sekund på dig.
       *[other] Du har { $seconds } sekunder på dig.
    }
terminal-waiting-for = Väntar på { $names }.
terminal-waiting-for-seats = Väntar på att platserna fylls.
terminal-game-over = Partiet är slut.
terminal-choose-a-move = Du har flera val. Skriv ett drag, eller moves för att se dem.
terminal-not-a-move = ”{ $typed }” är inget drag. Skriv kort som 3s 3c, eller help.
terminal-no-such-rank = { $other ->
        [true] Du har inga fler kort av valören { $rank }.
       *[false] Du har inget kort av valören { $rank }.
    }
terminal-no-such-seat = Partiet har platserna 0 till { $last }.
terminal-thinking = Tänker…
terminal-hint-expects = väntas ge { $points } poäng
terminal-no-hint = Här finns inget tips att ge.
terminal-preparing-bots = Bottarna gör sig redo. Första gången på en dator tar det ungefär en minut.
terminal-enter-to-finish = Tryck Enter för att avsluta.

terminal-share-link = Vänner kan öppna den här länken eller ge den till cardshed play:
terminal-offer-start = Skriv start för att dela ut nu med bottar på de lediga platserna, eller start without bots.
terminal-offer-hurry-host = Värden kan dela ut när som helst. Skriv hurry om värden verkar vara borta.
terminal-offer-hurry = Skriv hurry om de verkar vara borta.
terminal-offer-back = Du har ingen plats längre. Tryck Enter för att ta tillbaka den, eller skriv quit.
terminal-reserved = Du kommer med när omgången är slut. Till dess kan du titta på, eller skriva leave.
terminal-offer-rematch = { $asked ->
        [true] En revansch väntar. Skriv rematch för att vara med, eller quit.
       *[false] Skriv rematch för ett parti till, eller quit.
    }
terminal-match-waiting = { $seconds ->
        [never] Söker motståndare. Skriv leave för att sluta.
        [one] Söker motståndare. Bottar tar de lediga platserna om { $seconds } sekund.
       *[other] Söker motståndare. Bottar tar de lediga platserna om { $seconds } sekunder.
    }
terminal-say-what = Skriv say och sedan ditt meddelande.
terminal-chat-phrases = Vid ett öppet bord kan du säga något av detta: { $phrases }

terminal-seat-kept = Din plats är kvar. För att komma tillbaka: { $command }
terminal-seat-held = Du kan ta tillbaka din plats så länge partiet pågår: { $command }
terminal-see-replay = För att se det med alla kort öppna: { $command }

terminal-help =
    { "" }  Enter      gör ditt enda drag, eller bli redo för nästa omgång
    { "" }  moves      visa dina tillåtna drag
    { "" }  hint       fråga den starkaste botten
    { "" }  table      visa bordet igen
    { "" }  rules      förklara bordets husregler
    { "" }  standings  visa allas poäng
    { "" }  quit       sluta för den här gången
terminal-help-company =
    { "" }  leave      lämna din plats, vilket quit inte gör
    { "" }  back       ta tillbaka din plats från en bot
    { "" }  say hej    skriv i chatten
    { "" }  hurry      ge dem som bordet väntar på en tidsgräns
    { "" }  rematch    spela igen när partiet är slut
terminal-help-host =
    Som värd:
    { "" }  start      dela ut nu, med bottar på de lediga platserna
    { "" }  start without bots
    { "" }  bot hard   ge en ledig plats till en bot på den nivån
    { "" }  remove 2   ta bort en spelare, med platsnummer eller namn
    { "" }  close      avsluta partiet

terminal-generic-help = Skriv ett drag så som moves visar det.
terminal-generic-advice = Du kan skriva { $moves }.

terminal-tienlen-help =
    Lägg kort av samma valör, en stege på minst 3 kort eller minst 3 par i följd.
    Slå med samma sort och högre toppkort. Valörerna stiger 3 … K A 2 och
    färgerna ♠ ♣ ♦ ♥. Fyrtal och parstegar är bomber, som kan slå tvåor.
    { "" }  3s 3c      lägg de här korten (s ♠, c ♣, d ♦, h ♥)
    { "" }  4 5 6      lägg de här valörerna, i de lägsta färger som räcker
    { "" }  pass, p    passa
terminal-tienlen-passed = pass
terminal-tienlen-frozen = utfryst
terminal-tienlen-to-beat = Att slå
terminal-tienlen-played-by = från { $name }
terminal-tienlen-chop = Hugg
terminal-tienlen-chop-owed = { $payer } är skyldig { $paid } { $points } poäng om bomben står sig
terminal-tienlen-open = Du börjar, och { $card } måste vara med.
terminal-tienlen-lead = Du spelar ut.
terminal-tienlen-beat = Slå det eller passa.
terminal-tienlen-cannot-beat = Du har inget som slår det. Tryck Enter för att passa.

terminal-vandtia-help =
    Lägg kort av samma valör, lika med högen eller högre. En tvåa går på allt.
    En tia, eller fyra lika i följd, vänder högen. Efter handen lägger du dina
    öppna kort och sist de dolda: [K♠] ligger på ett dolt, och [?] är ett.
    { "" }  swap a 4   byt esset på handen mot din öppna fyra
    { "" }  stack 5 2  bygg på med din femma på en öppen femma hos plats 2
    { "" }  ready, r   sluta byta eller bygga
    { "" }  9 9        lägg två nior; färgen spelar ingen roll
    { "" }  chance, c  chansa på talongens översta kort
    { "" }  pick up, p ta upp högen
    { "" }  flip 1, f  slå upp det dolda kortet på position 1 (från 0), eller det första
terminal-vandtia-stock = Talong
terminal-vandtia-pile = Hög
terminal-vandtia-pile-size = { $count ->
        [0] tom
       *[other] { $count } kort
    }
terminal-vandtia-counts-as = { $or_lower ->
        [true] Lägg en sjua eller lägre.
       *[false] { $top ->
            [none] Allt går på den.
           *[other] Det är fortfarande { $top } som gäller.
        }
    }
terminal-vandtia-swap = Byt handkort mot dina öppna kort, till exempel ”{ $example }”. Skriv sedan ready.
terminal-vandtia-stack = Du kan skriva { $moves }. Skriv sedan ready.
terminal-vandtia-nothing-to-do = { $phase ->
        [swap] Du har inget att byta. Tryck Enter för att gå vidare.
       *[stack] Du har inget att bygga med. Tryck Enter för att gå vidare.
    }
terminal-vandtia-open = Du börjar, med { $rank }.
terminal-vandtia-new-pile = Börja på en ny hög.
terminal-vandtia-play = Din tur.
terminal-vandtia-play-or = Lägg kort, eller skriv { $moves }.
terminal-vandtia-flip = Slå upp ett dolt kort: { $moves }.
terminal-vandtia-nothing-fits = { $count ->
        [1] Inget går. Tryck Enter för att ta upp högen.
       *[other] Inget går. Skriv { $moves }.
    }
terminal-vandtia-swap-what = Efter swap anger du ett handkort och ett av dina öppna kort.
terminal-vandtia-stack-nowhere = { $there ->
        [true] Den platsen har inget öppet kort av valören { $rank } att bygga på.
       *[false] Det finns inget öppet kort av valören { $rank } att bygga på nu.
    }
terminal-vandtia-stack-where = Ange hos vem: { $moves }.
