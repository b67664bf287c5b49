# The browser page: getting and leaving a seat, and the table's menu.

## Before, between and after the rounds

page-game-over = Game over
page-ready = ready

## Getting a seat

page-sit = Take a seat
page-return = Take back your seat
page-reserve = Reserve a seat
page-cancel-reservation = Give up your reservation
page-invite-needed = To play here, ask a player for the invite.
page-invite = Invite friends
page-share-table = Share the table
page-invite-link = Invite to play
page-watch-link = Link for watching
page-local-only = These links work only on this computer. For friends, start the server with --host 0.0.0.0 and open its network address.

## What asks first

page-leave = Leave the table
page-leave-question = Leave the table?
page-leave-seat = Your seat opens for someone else. The points that you have won stay yours.
page-leave-round = A bot plays your cards, and its result counts as yours. You can take your seat back while the round lasts.
page-leave-rated = A bot plays your cards. If you still hold cards and are not back by the end, you come last. Once everyone has left, nobody can come back.
page-leave-tournament = A bot plays your cards. If you are not back when the table ends, you are last at it, and are paused in the tournament.
page-remove = Remove { $name }
page-remove-question = Remove { $name }?
page-remove-person = They lose their seat, and need a new invite to come back. The invite that you have shared stops working.
page-remove-bot = The seat opens for someone else.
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
