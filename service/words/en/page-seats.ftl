# The browser page: getting and leaving a seat, and the table's menu.

## Before, between and after the rounds

page-game-over = Game over
page-ready = ready
# For a language that has a word of its own for it.
page-last-place = { page-place }

## Getting a seat

page-sit = Take a seat
page-return = Take back your seat
page-reserve = Reserve a seat
page-cancel-reservation = Give up your reservation
page-invite-needed = To play here, ask a player for the invite.
page-removed = The host removed you. To sit down again, you need the new invite.
page-no-seat = { $why ->
        [last] This is the last round, so no seat will open.
        [bots] Every seat is taken, but the host can free a bot's seat for you.
       *[full] Every seat is taken.
    }
page-invite = Invite friends
page-share-table = Share the table
page-invite-link = Invite to play
page-watch-link = Link for watching
page-local-only = These links work only on this computer. For friends, start the server with --host 0.0.0.0 and open its network address.

## What asks first

page-leave = Leave the table
page-leave-question = Leave the table?
page-leave-seat = Your seat opens for someone else. The points that you have won stay yours.
page-leave-round = { $cards ->
        [forfeit] A bot plays your cards. Unless you are back by the end, you come after all who stayed.
        [final] A bot plays your cards, and you cannot come back. You come after any who stayed, but before those who gave up earlier.
        [none] A bot takes your seat for the rest of the round.
       *[yours] A bot plays your cards, and its result counts as yours.
    }
page-leave-return = You can take your seat back while the round lasts.
page-leave-tournament = A bot plays your cards. If you are not back when the table ends, you are last at it, and are paused in the tournament.
page-last-person = { $playing ->
        [true] No other person is at the table, so bots finish the round at once, and the game ends.
       *[false] No other person is at the table, so the game ends.
    }
page-remove = Remove { $name }
page-remove-question = Remove { $name }?
page-remove-person = They lose their seat, and need a new invite to come back. The invite that you have shared stops working.
page-remove-bot = { $when ->
        [never] A stand-in plays its cards. This is the last round, so nobody else can take the seat.
        [later] A stand-in plays its cards. Someone can reserve the seat, and gets it when the round ends.
       *[now] The seat opens for someone else.
    }
page-free-bots-seat = Free a bot's seat
page-end = End the game
page-end-question = End the game?
page-end-warning = The game ends for everyone. A round that is being played gives no points.
page-hurry = Hurry them
page-hurry-question = Ask them to hurry?
page-hurry-warning = Those you are waiting for get at least a minute. If they do nothing, the table goes on without them.

## The menu

page-menu = Table menu
page-this-table = This table
page-study-any = Study a round
page-history = Latest moves, newest first
page-pace = Pace of the cards
page-pace-relaxed = Relaxed
page-pace-normal = Normal
page-pace-brisk = Brisk
page-pace-instant = Instant
page-sound = Sound on your turn
page-buzz = Buzz on your turn
page-tips = Tips for beginners
