page-card = { $suit ->
        [S] spader
        [C] klöver
        [D] ruter
       *[H] hjärter
    } { $rank ->
        [J] knekt
        [Q] dam
        [K] kung
        [A] ess
       *[other] { $rank }
    }
page-choosable = { $card }{ $count ->
        [1] {""}
       *[other] , { $chosen } av { $count } valda
    }{ $playable ->
        [true] , går att lägga
       *[false] {""}
    }
page-hand = { $you ->
        [true] Din hand
       *[false] Hand
    }, { $count } kort
page-provisional = preliminär
page-open-seat = Ledig plats
page-to-act = på tur
page-points = { $points } poäng
page-score = { $points } p
page-place = { $place }:a
page-hours-left = { $hours } h

page-connection = { $state ->
       *[live] Live
        [connecting] Ansluter
        [reconnecting] Avbrott
        [behind] Efter
        [ended] Slut
    }
page-round = { $rounds ->
        [0] Omgång { $round }
        [1] En omgång
       *[other] Omgång { $round }/{ $rounds }
    }
page-rated = rankad
page-preset = vald giv

page-play = Lägg
page-clear-choice = Rensa valet
page-move-play = Lägg { $cards }
page-moves = Drag
page-hint = Tips
page-thinking = Tänker ut ett tips…
page-advice = Tips: { $move }.
page-sending = Ditt drag är på väg…
page-cut-off = Kontakten är bruten, så det här kan vara gammalt. Ansluter igen…
page-behind = Partiet har kommit längre än så här.
page-jump = Hoppa till nu
page-watching = Du tittar på.
page-finished-in = Du kom { $place }.
page-waiting-for = Väntar på { $names }.
page-waiting-for-many = Väntar på { $count } spelare.

page-chat = Chatt
page-chat-button = { $unread ->
        [0] Chatt
        [one] Chatt, { $unread } oläst
       *[other] Chatt, { $unread } olästa
    }
page-message = Meddelande
page-send = Skicka
page-said = { $name }: { $text }

page-rules = Regler
page-how-to-play = Så spelar du { $game }
