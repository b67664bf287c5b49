# The browser page: its first screen, setting up a table, and what every screen shares.
# The narrowest screen is 320 pixels wide, so keep buttons to a word or two.

## Everywhere

page-loading = Shuffling…
page-close = Close
page-dismiss = Dismiss
page-cancel = Cancel
page-continue = Continue
page-go-back = Back
page-first-page = To the first page
page-tournament = Tournament
page-tournament-enter = This page cannot enter or show a tournament. To play in it, run this in a terminal:
page-tournament-watch = To follow it without playing:
page-show-more = Show more
page-language = Language
page-share = Share
page-copy = Copy
page-qr = QR code of the link
page-on = on
page-off = off

## When something goes wrong

page-cannot-open = This page cannot be opened
page-unreachable = The server cannot be reached.
page-back = That got no answer, but the server is back. Try again.
page-no-database = Finished games, results and rematches are unavailable for now. You can still play.
page-broken = Something went wrong in the page. Reload it to go on.
page-reload = A part of the page did not arrive. Reload it to go on.
page-work-failed = The server could not work this out.
page-no-such-game = This page does not know that game.

## Who you are

page-who = What should we call you?
page-your-name = Your name
page-name-needed = Type a name, so that the others know who you are.
page-sign-up-key = This server's sign-up key
page-i-have-a-code = I already play on another device
page-i-have-a-recovery-code = I have a recovery code
page-i-am-new = I am new here
page-sign-in = Sign in
page-code = Code
page-code-help = On the device where you already play, open your profile and choose “{ page-other-device }”. A recovery code works here too.
page-recovery-code-help = Type the recovery code that you saved.
page-own-code-only = Use only a code that you made yourself.
page-replace-question = Stop playing as { $name }?
page-replaces-player = You become the player who made the code, and the games and rating of { $name } do not come along. You can switch back in your profile, but only in this browser.
page-switch = Switch player
page-play-as = Play as { $name }
page-not-signed-in = You are no longer signed in.
page-signed-out = You are no longer signed in as { $name }. This device was signed out, or the server has other data for now.
page-player-is-back = The server knows your earlier player { $name } again.
page-recovery-offer = Keep your player, even if you lose this device.
page-get-recovery-code = Get a recovery code

## The first page

# Looks for other people to play with.
page-play-now = Play now
page-with-friends = With friends
page-with-bots = Practise
page-your-games = Your games
page-live-tables = Live tables
page-no-tables = No public table is being played right now.
page-show-all = Show { $count }
page-all-games = All your games
page-no-games = You have no games yet.
page-open-replay = Open a replay file
page-api = API reference
page-your-turn = Your turn
page-seat-kept = Your seat is kept
page-seats-open =
    { $count ->
        [one] { $count } seat open
       *[other] { $count } seats open
    }

## Setting up a table

page-set-up = Set up a table
page-players = Players
page-table-for = Table for
page-player-count = { $count } players
page-seat = Seat { $number }
page-me = Me
page-a-friend = A friend
page-style = Style
page-classic = Classic
page-classic-summary = The game as it is usually taught, with no house rules.
page-house-rules =
    { $count ->
        [0] House rules
       *[other] House rules ({ $count } changed)
    }
page-evening = The game
page-length = Length
page-round-count =
    { $count ->
        [0] Until we stop
        [one] { $count } round
       *[other] { $count } rounds
    }
page-clock = Time per move
# $count is in seconds.
page-clock-choice =
    { $count ->
        [0] No clock
        [60] 1 minute
        [300] 5 minutes
        [86400] 1 day
       *[other] { $count } seconds
    }
page-bot-pace = Bots wait
page-bot-pace-choice =
    { $count ->
        [0] Not at all
        [one] { $count } second
       *[other] { $count } seconds
    }
page-shuffle-seats = Draw for seats
page-shuffle-seats-summary = The seats are shuffled before the first deal.
page-hints = Hints
page-hints-summary = Any player can ask what the best move is.
page-public = Public
page-public-summary = The table is listed on the first page, and anyone can join.
page-create-and-invite = Create and invite
page-deal = Deal

## Your profile

page-profile = Your profile
page-a-player = Player
page-a-program = A bot that someone runs
# Follows the rating, which is a large number.
page-rating-of =
    { $games ->
        [one] ± { $deviation }, after { $games } match
       *[other] ± { $deviation }, after { $games } matches
    }
page-rating-chart =
    { $games ->
        [one] Your latest match took your rating from { $from } to { $to }.
       *[other] Your latest { $games } matches took your rating from { $from } to { $to }.
    }
page-unrated = Choose “{ page-play-now }” on the first page to get a rating.
page-stats = Rounds: { $rounds } · Won: { $wins } · Points: { $points }
page-not-played = No finished games yet.
page-results = Results
page-no-results = Your finished games will be listed here.
page-your-player = Name and devices
page-rename = Rename
page-this-device = This device
page-a-device = Another device
page-other-device = Play on another device
page-other-device-help = Scan this with the other device. Or open this site there, choose “{ page-sign-in }” and then “{ page-i-have-a-code }”, and type the code. It works once. Whoever uses it plays as you, so show it to nobody else.
page-code-ended = This code has been used, or is out of date.
page-new-code = Make a new code
page-make-code = Make the code
page-save-code = Save as a file
page-recovery-code = Recovery code
page-recovery-about = There are no passwords here. A recovery code brings back your games and your rating on any device.
page-recovery-replaces = If you make a new one, your code from { $date } stops working.
page-recovery-keep = It is shown only now. Keep it away from this device, and show it to nobody. To use it, choose “{ page-sign-in }” and then “{ page-i-have-a-recovery-code }”.
page-recovery-made = You have a recovery code from { $date }.
page-no-recovery = You have no recovery code.
page-other-players = Play as someone else
page-sign-in-with-code = Sign in with a code
page-sign-out = Sign out
page-sign-out-question = Sign this device out?
page-sign-out-warning = It will need a new code to play as you again.
page-sign-out-last = This is your only device, so you will never get back to your games and your rating.
page-sign-out-needs-recovery = This is your only device, so you will need your recovery code to come back.
page-sign-out-ends-recovery = It made your recovery code, so that stops working too. Make a new one afterwards.
page-delete = Delete my player
page-delete-question = Delete your player?
page-delete-warning = You lose your seats and your rating. Your chat is removed, and your name is taken out of every game that you have played. This cannot be undone.

## Leaderboards

page-leaderboards = Leaderboards
page-who-is-ranked = Show
page-people = People
page-bots = Bots
page-game-count =
    { $games ->
        [one] { $games } match
       *[other] { $games } matches
    }
page-fixed-rating = Fixed rating
page-no-leaders = Nobody is on this board yet.
page-leaders-help = Only matches from “{ page-play-now }” are rated. A player is listed once their rating has settled, or after 20 matches.
