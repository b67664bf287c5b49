# The terminal's commands, away from the table. Commands and flags (cardshed play, --url) are never translated.

## Reaching a server

terminal-unreachable = Cannot reach { $url } ({ $cause }). Start a server with `cardshed serve`, or give the right address with --url.
terminal-needs-sign-up-key = This server asks new players for a sign-up key. Get it from whoever runs the server, and give it with --sign-up-key.
terminal-token-forgotten = The server no longer knows this device, so you play as a new player. The old one is set aside, in case the server gets its data back.
terminal-token-refused = { $url } no longer knows this device as { $name }. It was signed out, or the server has other data now. With a code you can come back: cardshed account sign-in
terminal-other-player = This device also has a player called { $name } set aside. To play as them: cardshed account switch
terminal-code-prompt = Code
terminal-no-player = This device has no player called { $name } on { $url }. Choose another with --name, or play a game first.
terminal-cannot-keep-token = Your token cannot be kept: { $cause }
terminal-flag-clashes = { $flag } cannot be used with { $other }.
terminal-flag-needs = { $flag } works only with { $other }.

## Choosing a game. $table is a terminal-table.

terminal-menu-new = A new game of { $game }
terminal-menu-resume = Go back to { $table }
terminal-menu-join = Join { $table }
terminal-menu-which = Which
terminal-table =
    { $dealt ->
        [true] { $game }, round { $round }: { $names }.
       *[false] { $game }, not yet dealt: { $names }.
    }
terminal-tables-found =
    { $count ->
        [0] No public table has room now. Open one with: cardshed play tienlen --public --friends 3
       *[other] To sit down, give a table's id to cardshed play.
    }
terminal-no-such-game = Choose { $games }.
terminal-nothing-to-play = “{ $typed }” is not { $games }, or a game on { $url }.

## Replays

terminal-replay-version = Version { $version } of { $last }
terminal-replay-keys = ← → move   ↑ ↓ round   g G first, last   0-{ $last } one seat   a all cards   n none   q quit
terminal-replay-holds =
    { $rounds ->
        [one] The replay holds: { $rounds } round of { $game }, all by the rules.
       *[other] The replay holds: { $rounds } rounds of { $game }, all by the rules.
    }
terminal-replay-preset = Round 1 has a preset deal, which was taken as given.
terminal-replay-fair =
    { $preset ->
        [true] Every other deal follows from its committed seed and the salts.
       *[false] Every deal follows from its committed seed and the salts.
    }

## Your player. $command is what to run.

terminal-renamed = You are { $name } at the tables that you take from now on.
terminal-code =
    Your code is { $code }. It works once, for ten minutes. Whoever uses it becomes you, so give it to nobody else.
    Type it into the page on your other device, or run: { $command }
terminal-recovery-code =
    Your recovery code is { $code }. It is shown only now, so keep it somewhere safe. Whoever has it can become you, any number of times.
    To come back, type it into the page, or run: { $command }
terminal-confirm-new-recovery-code = Your recovery code from { $date } will stop working. Make a new one?
terminal-recovery-code-ended = Your recovery code no longer works. Make a new one with: cardshed account recovery-code
terminal-confirm-only-recovery-code = This is your only device. Once it is signed out, you need your recovery code to come back. Go on?
terminal-switched = You now play as { $name } ({ $id }). The same command switches again.
terminal-nobody-set-aside = No player whom the server knows is set aside under the name { $name }.
terminal-name-in-use = This device already has a player under the name { $name }. Give --name with another name to keep both. The code has not been used.
terminal-signed-in = You are signed in as { $name }. To play: { $command }
terminal-device-unnamed = unnamed device
terminal-device-current = this one
terminal-confirm-last-device = This is your only device. Once it is signed out, nobody can be this player again. Go on?
terminal-signed-out = The device is signed out.
terminal-others-signed-out = Every other device is signed out, and your codes no longer work.
terminal-confirm-delete = Delete { $name } for good? You lose your seats, ratings and chat, and your name is removed from your games.
terminal-deleted = Your player is deleted.

## Your own bot

terminal-bot-one-server = All games must be on one server.
terminal-bot-result =
    { $status ->
        [lost_seat] { $id }  lost its seat: { $scores }
        [abandoned] { $id }  abandoned: { $scores }
       *[finished] { $id }  finished: { $scores }
    }
terminal-bot-mean = { $games } games, { $points } points a game

## Records and ratings

terminal-column-game = Game
terminal-column-rounds = Rounds
terminal-column-wins = Wins
terminal-column-points = Points
terminal-column-rating = Rating
terminal-column-finished = Finished
terminal-column-place = Place
terminal-column-against = Against
terminal-column-name = Name
terminal-column-games = Games
terminal-rating =
    { $settled ->
        [true] { $rating }
       *[false] { $rating }, not yet settled
    }
terminal-rating-change = Your rating goes from { $before } to { $after }.
terminal-no-record = No game has been finished yet.
terminal-no-leaders = Nobody has a settled rating yet. Play rated matches with: cardshed play --match
