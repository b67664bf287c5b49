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
page-clear-choice = Fjern valget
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
