## Requests as such

invalid-field = { $field }: { $problem }
request-not-understood = the request cannot be understood
no-such-route = there is nothing at this address; /docs lists the routes
method-not-allowed = this address does not take that method
token-missing = send your token as Authorization: Bearer TOKEN
token-unknown = this token is not known here; POST /v1/players makes a new one
body-too-large = the body may be at most { $bytes } bytes
body-too-slow = the body did not arrive within { $seconds } seconds
body-cut-short = the body did not arrive whole: send it again, with at least {"{}"}
key-too-long = at most { $most } characters
key-reused = this Idempotency-Key was used for another request: make a new one
internal-error = something went wrong here; the operator can look it up by X-Request-ID

## What each code means, for the reference

usual-forbidden = you may not do that at this table
usual-not-your-turn = wait for your turn
usual-stale-version = the game has gone on, so choose your move again
usual-game-not-playing = the game is not being played now
usual-game-full = this table has no room
usual-too-large = this is more than the server takes
usual-invalid-request = a field is missing or wrong
usual-illegal-move = the rules do not allow this move
usual-invalid-replay = this file does not follow the rules
usual-rate-limited = you have asked too often, so wait a little

## A server that cannot work

usual-unavailable = the server cannot work just now, so try again
store-unavailable = { $cause }: try again, with the same Idempotency-Key
table-too-busy = this table is too busy: try again
shutting-down = this process is shutting down
no-worker = no worker is getting jobs done: start `cardshed worker`, or read its log

## Limits

rate-exceeded =
    { $rate ->
        [requests] at most { $most } requests in ten seconds
        [files] at most { $most } files of the page a minute
        [at_once] at most { $most } requests at once
        [stored_bytes] your address has stored what it may today, at most { $most } bytes: rounds that have begun can be finished
        [late_moves] your address has stored what it may today, so at most { $most } moves a minute
        [players] at most { $most } new players and tokens a minute
        [games] at most { $most } new games a minute
        [seats] at most { $most } requests for a seat a minute
        [hints] at most { $most } hints a minute
        [reviews] at most { $most } reviews a minute
        [imports] at most { $most } imports and checks a minute
        [replays] at most { $most } replay downloads a minute
        [clubs] at most { $most } changes to clubs a minute
        [chat] at most { $most } chat lines a minute
        [codes] at most { $most } sign-in codes a minute
        [events_read] at most { $most } past events can be read in a minute
        [events_checked] at most { $most } events can be checked in a minute
        [tournament_hands] your address's tournaments can deal at most { $most } hands a day, one for each entrant and round
        [bytes_imported] at most { $most } bytes of replay files can be imported in a day
       *[other] at most { $most } such requests a minute
    } (limit: { $limit })
too-many-games = at most { $most } unfinished games: finish, close or leave one (limit: { $limit })
too-many-open = at most { $most } open streams and waiting requests: close one (limit: { $limit })

## Games and their past

no-such-game = there is no such game
not-seated = you have no seat at this table
version-ahead = this game has only reached version { $version }
version-too-early = this game's first view is at version { $version }
no-such-sight = this table has seats 0 to { $last }
sight-too-soon = other seats' cards can be seen only once the round has ended
fork-too-soon = a position can be forked only once the round has ended
fork-outside-round = choose a version at which a round was being played
fork-seat-count = this position has { $seats } seats
replay-too-soon = there is a replay only once a round has ended
review-too-soon = a round can be reviewed only once it has ended
hints-off = hints are off at this table
hint-no-move = there is no move to give a hint on
hint-not-your-turn = a hint can be given only on your turn
analysis-not-asked = this has not been asked for

## Imports and checks

import-too-many-values = a replay may hold at most { $most } values
import-quota = your imports would take more than { $bytes } bytes: delete one, or wait until one expires
import-not-yours = only the player who imported a replay can delete it
check-too-long = this game is too long to check here: run cardshed verify on its replay
