## Games with hours or days for a move. $span is such as "3 days", and $when such as "in 3 days".

terminal-time-per-move = Each move may take { $span }.
terminal-time-until = Time runs out { $when } ({ $date }).
terminal-time-up = The time is up, but a move counts until the server has made one.
terminal-may-go = You need not wait here: quit keeps your seat, and cardshed games shows where it is your turn.
terminal-your-turn = It is your turn.
terminal-games-found =
    { $count ->
        [0] You have no unfinished game. Start one with: cardshed play
       *[other] To go to a game, give its id to cardshed play.
    }
