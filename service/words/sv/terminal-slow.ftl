terminal-time-per-move = Varje drag får ta { $span }.
terminal-time-until = Tiden går ut { $when } ({ $date }).
terminal-time-up = Tiden är ute, men ett drag räknas tills servern har gjort ett.
terminal-may-go = Du behöver inte vänta här: quit behåller din plats, och cardshed games visar var det är din tur.
terminal-your-turn = Det är din tur.
terminal-games-found = { $count ->
        [0] Du har inget pågående parti. Starta ett med: cardshed play
       *[other] För att gå till ett parti, ge dess id till cardshed play.
    }
