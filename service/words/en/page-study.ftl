# The browser page: studying a finished round.

page-replay-of =
    { $imported ->
        [true] Round { $round }, from a file
       *[false] Replay of round { $round }
    }
page-nothing-to-study = A round can be studied once it has been played to its end.
page-which-round = Round
page-which-seat = Seat
page-show-all-cards = Show all cards
page-position-link = Link to this position
page-download = Download the replay
page-expires = The server keeps this copy until { $date }.

## Moving through it

page-position =
    { $step ->
        [0] The deal
       *[other] Move { $step }/{ $last }
    }
page-position-before = Before move { $move }
page-step-ready = { $name } is ready to go on.
page-to-deal = To the deal
page-previous-move = Previous move
page-autoplay = Autoplay
page-pause = Pause
page-next-move = Next move
page-to-end = To the end

## Playing on

page-fork = Play on from here
page-fork-help = A new game starts from this position, with the same cards. Who takes each seat?
page-play-on = Play on
page-before-fork = This game was itself played on from move { $move }, so you can start there or later.

## The review. $move is such as “Play 3♠”, and $points is what that move is expected to bring.

page-review = Review
page-review-help = A bot weighs every decision, knowing only what that player knew.
page-review-round = Review this round
page-review-summary =
    { $name }: { $mistakes ->
        [one] { $mistakes } clear mistake
       *[other] { $mistakes } clear mistakes
    } in { $decisions ->
        [one] { $decisions } decision
       *[other] { $decisions } decisions
    }.
page-review-chart = Expected points after each decision
page-review-legend = The line shows the points that this seat could expect after each decision, from the deal to the end. A red dot is a clear mistake.
page-mistake-at = Move { $move }: { $loss } points lost
page-previous-decision = Previous decision
page-next-decision = Next decision
page-no-decision = The arrows lead to this seat's decisions.
page-chosen = Chosen: { $move } ({ $points } points expected)
page-stand-in-chose = A bot chose: { $move } ({ $points } points expected)
page-better = Better: { $move } ({ $points } points expected)
page-as-good = About as good: { $move } ({ $points } points expected)
page-best = That was the best move.

## Checking the deal

page-the-deal = The deal
page-no-seed = These cards were chosen, not shuffled, so there is no shuffle to check.
page-seed-holds = This browser checked that the seed matches the promise in the replay.
page-seed-fails = This browser checked: the seed does not match the promise in the replay.
page-check = Have the server check the moves
page-check-holds = The cards and the moves came out the same when the server played the game again.
page-check-fails = The server's check failed: { $problem }
page-names-unproven = The checks cover the cards and the moves, not who made them.
page-file-unproven = The checks cover the cards and the moves only. The names and times are the file's word: anyone can write them, or make up a whole game that passes.
page-seed-details = Seed and SHA-256
page-commitment = The promise
page-seed = The seed

## A replay on another site, or in a page of its own

page-embed-or-save = Embed or save
page-embed-help = Paste this code into a blog or a web page. It shows the replay from this position.
page-embed-code = Code to embed
page-save-help = Or save one file that opens at this position in any browser, with no network. It holds every finished round.
page-save = Save as a web page
page-open-full = Open in Cardshed
page-what-to-show = What to show
page-not-dealt = The cards are not dealt yet
page-nothing-played = This game ended before any round was played out.
page-saved-unproven = This page checks only the seed. To check the moves, download the replay and run cardshed verify on it. The names and times are the file's word: anyone can write them.
