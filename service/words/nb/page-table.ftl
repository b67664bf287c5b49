page-card = { $suit ->
        [S] spar
        [C] kløver
        [D] ruter
       *[H] hjerter
    } { $rank ->
        [J] knekt
        [Q] dame
        [K] konge
        [A] ess
       *[other] { $rank }
    }
page-choosable = { $card }{ $count ->
        [1] {""}
       *[other] , { $chosen } av { $count } valgt
    }{ $playable ->
        [true] , kan legges
       *[false] {""}
    }
page-hand = { $you ->
        [true] Hånden din
       *[false] Hånd
    }, { $count } kort
page-provisional = foreløpig
page-open-seat = Ledig plass
page-to-act = i tur
page-points = { $points } poeng
page-score = { $points } p
page-place = nr. { $place }
page-hours-left = { $hours } t

page-connection = { $state ->
       *[live] Direkte
        [connecting] Kobler til
        [reconnecting] Frakoblet
        [behind] Bakpå
        [ended] Slutt
    }
page-round = { $rounds ->
        [0] Runde { $round }
        [1] Én runde
       *[other] Runde { $round }/{ $rounds }
    }
page-rated = ratet
page-preset = valgte kort

page-play = Legg
page-move-play = Legg { $cards }
page-moves = Trekk
page-hint = Hint
page-thinking = Tenker ut et hint…
page-advice = Hint: { $move }.
page-sending = Trekket ditt er på vei…
page-cut-off = Forbindelsen er brutt, så dette kan være utdatert. Kobler til igjen…
page-behind = Spillet har kommet lenger enn dette.
page-jump = Hopp til nå
page-watching = Du ser på.
page-finished-in = Du ble { $place }.
page-waiting-for = Venter på { $names }.
page-waiting-for-many = Venter på { $count } spillere.

page-gather = Slå dere ned
page-finding = Leter etter spillere
page-bots-come = Boter tar de ledige plassene om
page-stop-waiting = Slutt å vente
page-bots-instead = Øv i stedet
page-seats-to-fill = { $count ->
        [one] Venter på én spiller til.
       *[other] Venter på { $count } spillere til.
    }
page-you-are-hurried = De andre venter på deg.
page-round-over = Runde { $round } er over
page-round-won = { $you ->
        [true] Du vinner runde { $round }
       *[false] { $name } vinner runde { $round }
    }
page-game-over = Spillet er over
page-draw = Uavgjort
page-game-won = { $count ->
        [1] { $you ->
            [true] Du vinner!
           *[false] { $names } vinner!
        }
       *[other] { $names } deler seieren!
    }
page-rating-change = Ratingen din: { $before } → { $after }
page-you = deg
page-host = vert
page-left = gikk
page-ready = klar
page-kept-for = holdt av til { $name }
page-seat-bot = Gi plass { $number } til en bot
page-next-round = Neste runde
page-study = Studer runden
page-rematch = Omkamp
page-join-rematch = Bli med på omkamp
page-watch-rematch = Se omkampen

page-sit = Sett deg
page-return = Ta plassen tilbake
page-reserve = Hold av en plass
page-cancel-reservation = Gi fra deg plassen
page-invite-needed = Be en spiller om invitasjonen hvis du vil være med.
page-invite = Inviter venner
page-share-table = Del bordet
page-invite-link = Invitasjon til å spille
page-watch-link = Lenke for tilskuere
page-local-only = Lenkene virker bare på denne maskinen. For å få med venner starter du serveren med --host 0.0.0.0 og åpner nettverksadressen dens.

page-start-question = Starte uten de andre?
page-start-with-bots = Start med boter
page-start-with-bots-warning = Boter tar de ledige plassene, og kortene deles ut.
page-start-without = Start likevel
page-start-without-warning = De ledige plassene fjernes for godt, og kortene deles ut.
page-leave = Forlat bordet
page-leave-question = Forlate bordet?
page-leave-seat = Plassen din blir ledig for andre. Du beholder poengene du har vunnet.
page-leave-round = En bot spiller kortene dine, og resultatet regnes som ditt. Du kan ta plassen tilbake så lenge runden varer.
page-leave-rated = En bot spiller kortene dine. Har du kort igjen og ikke er tilbake før slutten, kommer du sist. Når alle har gått, kan ingen komme tilbake.
page-leave-tournament = En bot spiller kortene dine. Er du ikke tilbake når bordet er ferdig, kommer du sist ved det, og settes på pause i turneringen.
page-remove = Fjern { $name }
page-remove-question = Fjerne { $name }?
page-remove-person = Spilleren mister plassen og trenger en ny invitasjon for å komme tilbake. Invitasjonen du har delt, slutter å virke.
page-remove-bot = Plassen blir ledig for andre.
page-end = Avslutt spillet
page-end-question = Avslutte spillet?
page-end-warning = Spillet slutter for alle. En runde som pågår, gir ingen poeng.
page-hurry = Purr
page-hurry-question = Be dem skynde seg?
page-hurry-warning = De du venter på, får minst ett minutt. Gjør de ingenting, fortsetter bordet uten dem.

page-menu = Bordmeny
page-this-table = Dette bordet
page-study-any = Studer en runde
page-history = Siste trekk, nyeste først
page-pace = Tempo på kortene
page-pace-relaxed = Rolig
page-pace-normal = Vanlig
page-pace-brisk = Raskt
page-pace-instant = Straks
page-sound = Lyd ved din tur
page-buzz = Vibrering ved din tur
page-tips = Tips for nybegynnere

page-chat = Chat
page-chat-button = { $unread ->
        [0] Chat
        [one] Chat, { $unread } ulest
       *[other] Chat, { $unread } uleste
    }
page-message = Melding
page-send = Send
page-said = { $name }: { $text }

page-rules = Regler
page-how-to-play = Slik spiller du { $game }
page-at-this-table = Ved dette bordet
page-house-rule = { $rule }: { $choice }
page-rules-come-first = Disse går foran reglene nedenfor.
page-no-house-rules = Det er ingen husregler.
page-rules-aim = Målet
page-rules-turn = Når det er din tur
