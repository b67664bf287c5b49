terminal-you = { $name } (deg)
terminal-open-seat = ledig plass
terminal-kept-for = holdt av til { $name }
terminal-seat-number = Plass { $seat }
terminal-cards = { $count } kort
terminal-points = { $count } poeng
terminal-wins = { $count ->
        [one] { $count } seier
       *[other] { $count } seire
    }
terminal-place = nr. { $place }

terminal-board-title = { $rounds ->
        [0] { $game }, runde { $round }
        [1] { $game }
       *[other] { $game }, runde { $round } av { $rounds }
    }
terminal-your-hand = Hånden din
terminal-standings = Stilling
terminal-no-standings = Det er ingen stilling før første utdeling.
terminal-has-left = har gått
terminal-round-points = Poeng denne runden: { $points }.

terminal-house-rules = Husregler: { $rules }.
terminal-no-house-rules = Bordet spiller etter de vanlige reglene.
terminal-rule-switch = { $on ->
        [true] { $rule }
       *[false] { $rule } (av)
    }
terminal-rule-choice = { $rule } ({ $choice })
terminal-style-sets = Den setter { $rules }.
terminal-option-default = Standard er { $value }.

terminal-type-help = Skriv help for å se hva du kan gjøre.
terminal-counts-for-bot = Boten hadde allerede spilt et kort fra denne hånden, så runden regnes som botens.
terminal-next-round = Runden er over. Trykk Enter for neste, eller skriv leave.
terminal-time-left = { $seconds ->
        [one] Du har { $seconds } sekund på deg.
       *[other] Du har { $seconds } sekunder på deg.
    }
terminal-waiting-for = Venter på { $names }.
terminal-waiting-for-seats = Venter på at plassene fylles.
terminal-game-over = Spillet er over.
terminal-choose-a-move = Du har flere valg. Skriv et trekk, eller moves for å se dem.
terminal-not-a-move = «{ $typed }» er ikke et trekk. Skriv kort som 3s 3c, eller help.
terminal-no-such-rank = { $other ->
        [true] Du har ikke flere kort med verdien { $rank }.
       *[false] Du har ingen kort med verdien { $rank }.
    }
terminal-no-such-seat = Spillet har plassene 0 til { $last }.
terminal-thinking = Tenker…
terminal-hint-expects = ventes å gi { $points } poeng
terminal-no-hint = Det er ikke noe hint å gi her.
terminal-preparing-bots = Botene gjør seg klare. Første gang på en maskin tar det omtrent ett minutt.
terminal-enter-to-finish = Trykk Enter for å avslutte.

terminal-share-link = Venner kan åpne denne lenken eller gi den til cardshed play:
terminal-offer-start = Skriv start for å dele ut nå med boter på de ledige plassene, eller start without bots.
terminal-offer-hurry-host = Verten kan dele ut når som helst. Skriv hurry hvis verten ser ut til å være borte.
terminal-offer-hurry = Skriv hurry hvis de ser ut til å være borte.
terminal-offer-back = Du har ikke lenger noen plass. Trykk Enter for å ta den tilbake, eller skriv quit.
terminal-reserved = Du blir med når runden er over. Til da kan du se på, eller skrive leave.
terminal-offer-rematch = { $asked ->
        [true] En omkamp venter. Skriv rematch for å bli med, eller quit.
       *[false] Skriv rematch for et spill til, eller quit.
    }
terminal-match-waiting = { $seconds ->
        [never] Leter etter motstandere. Skriv leave for å slutte.
        [one] Leter etter motstandere. Boter tar de ledige plassene om { $seconds } sekund.
       *[other] Leter etter motstandere. Boter tar de ledige plassene om { $seconds } sekunder.
    }
terminal-say-what = Skriv say og så meldingen din.
terminal-chat-phrases = Ved et åpent bord kan du si en av disse: { $phrases }

terminal-seat-kept = Plassen din er holdt av. For å komme tilbake: { $command }
terminal-seat-held = Du kan ta plassen tilbake så lenge spillet pågår: { $command }
terminal-see-replay = For å se det med alle kort åpne: { $command }

terminal-help =
    { "" }  Enter      gjør ditt eneste trekk, eller meld deg klar for neste runde
    { "" }  moves      vis de lovlige trekkene dine
    { "" }  hint       spør den sterkeste boten
    { "" }  table      vis bordet igjen
    { "" }  rules      forklar bordets husregler
    { "" }  standings  vis alles poeng
    { "" }  quit       gi deg for nå
terminal-help-company =
    { "" }  leave      gi fra deg plassen, noe quit ikke gjør
    { "" }  back       ta plassen tilbake fra en bot
    { "" }  say hei    skriv i chatten
    { "" }  hurry      gi dem bordet venter på, en frist
    { "" }  rematch    spill igjen når spillet er over
terminal-help-host =
    Som vert:
    { "" }  start      del ut nå, med boter på de ledige plassene
    { "" }  start without bots
    { "" }  bot hard   gi en ledig plass til en bot på det nivået
    { "" }  remove 2   fjern en spiller, med plassnummer eller navn
    { "" }  close      avslutt spillet

terminal-generic-help = Skriv et trekk slik moves viser det.
terminal-generic-advice = Du kan skrive { $moves }.

terminal-tienlen-help =
    Legg kort med samme verdi, en stige på minst 3 kort eller minst 3 par på rad.
    Slå med samme type og høyere toppkort. Verdiene stiger 3 … K A 2 og
    fargene ♠ ♣ ♦ ♥. Firkort og par-stiger er bomber, som kan kutte toere.
    { "" }  3s 3c      legg disse kortene (s ♠, c ♣, d ♦, h ♥)
    { "" }  4 5 6      legg disse verdiene, i de laveste fargene som holder
    { "" }  pass, p    pass
terminal-tienlen-passed = pass
terminal-tienlen-frozen = utfryst
terminal-tienlen-to-beat = Å slå
terminal-tienlen-played-by = fra { $name }
terminal-tienlen-chop = Kutt
terminal-tienlen-chop-owed = { $payer } skylder { $paid } { $points } poeng hvis bomben blir stående
terminal-tienlen-open = Du åpner, og { $card } må være med.
terminal-tienlen-lead = Du spiller ut.
terminal-tienlen-beat = Slå det eller pass.
terminal-tienlen-cannot-beat = Du har ingenting som slår det. Trykk Enter for å passe.

terminal-vandtia-help =
    Legg kort med samme verdi, likt med bunken eller høyere. En toer går på alt.
    En tier, eller fire like på rad, vender bunken. Etter hånden legger du de
    åpne kortene og snur de skjulte: [K♠] ligger på et skjult, og [?] er et.
    { "" }  swap a 4   bytt esset på hånden mot den åpne fireren din
    { "" }  stack 5 2  bygg på med femmeren din på en åpen femmer hos plass 2
    { "" }  ready, r   bli ferdig med å bytte eller bygge
    { "" }  9 9        legg to niere; fargen betyr ingenting
    { "" }  chance, c  ta sjansen på det øverste kortet i stokken
    { "" }  pick up, p ta opp bunken
    { "" }  flip 1, f  snu det skjulte kortet på posisjon 1 (fra 0), eller det første
terminal-vandtia-stock = Stokk
terminal-vandtia-pile = Bunke
terminal-vandtia-pile-size = { $count ->
        [0] tom
       *[other] { $count } kort
    }
terminal-vandtia-counts-as = { $or_lower ->
        [true] Legg en sjuer eller lavere.
       *[false] { $top ->
            [none] Alt går på den.
           *[other] Det er fortsatt { $top } som gjelder.
        }
    }
terminal-vandtia-swap = Bytt håndkort mot de åpne kortene dine, for eksempel «{ $example }». Skriv så ready.
terminal-vandtia-stack = Du kan skrive { $moves }. Skriv så ready.
terminal-vandtia-nothing-to-do = { $phase ->
        [swap] Du har ingenting å bytte. Trykk Enter for å gå videre.
       *[stack] Du har ingenting å bygge med. Trykk Enter for å gå videre.
    }
terminal-vandtia-open = Du åpner, med { $rank }.
terminal-vandtia-new-pile = Begynn på en ny bunke.
terminal-vandtia-play = Din tur.
terminal-vandtia-play-or = Legg kort, eller skriv { $moves }.
terminal-vandtia-flip = Snu et skjult kort: { $moves }.
terminal-vandtia-nothing-fits = { $count ->
        [1] Ingenting går. Trykk Enter for å ta opp bunken.
       *[other] Ingenting går. Skriv { $moves }.
    }
terminal-vandtia-swap-what = Etter swap oppgir du et håndkort og ett av de åpne kortene dine.
terminal-vandtia-stack-nowhere = { $there ->
        [true] Den plassen har ikke noe åpent kort med verdien { $rank } å bygge på.
       *[false] Det er ikke noe åpent kort med verdien { $rank } å bygge på nå.
    }
terminal-vandtia-stack-where = Si hos hvem: { $moves }.
