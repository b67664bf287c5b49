terminal-time-per-move = Hvert trekk kan ta { $span }.
terminal-time-until = Tiden går ut { $when } ({ $date }).
terminal-time-up = Tiden er ute, men et trekk teller til serveren har gjort et.
terminal-may-go = Du trenger ikke vente her: quit beholder plassen din, og cardshed games viser hvor det er din tur.
terminal-your-turn = Det er din tur.
terminal-games-found = { $count ->
        [0] Du har ingen pågående spill. Start et med: cardshed play
       *[other] For å gå til et spill, gi id-en til cardshed play.
    }
