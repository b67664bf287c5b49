# The browser page: setting up a table.

page-set-up = Set up a table
page-set-up-in-club = Set up a table in { $club }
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
# Why a house rule cannot be switched on. $rule is another one with its choice.
page-void-by-seats = It could never apply at a table for { $seats }.
page-void-by-rule = It could never apply with “{ $rule }”.
page-void-by-both = At a table for { $seats }, it could never apply with “{ $rule }”.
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
        [3600] 1 hour
        [43200] 12 hours
        [86400] 1 day
        [172800] 2 days
        [259200] 3 days
        [604800] 7 days
        [1209600] 14 days
       *[other] { $count } seconds
    }
page-slow-summary = You need not be here at the same time. The first page shows where it is your turn, and a bot moves for whoever is late.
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
page-open-to-club = Open the table
page-deal = Deal
