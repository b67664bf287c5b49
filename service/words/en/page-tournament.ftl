# The browser page: a tournament. What the terminal says too is quoted from its file.

## Setting one up

page-tournament-set-up = Hold a tournament
page-tournament-in-club = For { $club }
page-tournament-name = Name
page-tournament-usual-name = { $game } tournament
page-tournament-game = Game
page-tournament-format = Format
page-tournament-format-name =
    { $format ->
        [rotation] All meet all
        [knockout] Knockout
       *[swiss] Swiss system
    }
page-tournament-format-summary =
    { $format ->
        [rotation] Everyone plays every stage, and meets everyone else about equally often.
        [knockout] The better half of each table goes on, until one table plays the final.
       *[swiss] Everyone plays every stage, against others with about the same score.
    }
page-tournament-i-play = I play too
page-tournament-more = Tables and times
page-tournament-seats = Most at a table
page-tournament-stages = Stages
page-tournament-enough-stages = As many as needed
page-tournament-rounds = At each table
page-tournament-between = Between stages
page-tournament-until-i-say = Until I go on
page-tournament-starts-at = Start time
page-tournament-starts-at-summary = Leave it empty to start when everyone is there.
page-tournament-public-summary = It is listed on the first page, and anyone can enter.

## What it is

page-tournament-about = About the tournament
page-tournament-all-yours = All your tournaments
page-tournament-none-yours = You have not held or entered a tournament yet.
page-tournament-terms = { terminal-tournament-terms }
page-tournament-clock = A move may take { $time }.
page-tournament-organised-by = The organiser is { $name }.
page-tournament-stage = { terminal-tournament-stage }
page-tournament-final = { terminal-tournament-final }
page-tournament-entrant-count = { terminal-tournament-entrants }
page-tournament-invite = Invite
page-tournament-share = Links and big screen

## What everyone waits for. $first is whether no stage has begun.

page-tournament-awaits-entrants = { terminal-tournament-awaits-entrants }
page-tournament-awaits-organiser = { terminal-tournament-awaits-organiser }
page-tournament-awaits-tables = { terminal-tournament-awaits-tables }
page-tournament-begins-at = { terminal-tournament-begins-at }
page-tournament-awaits-you =
    { $first ->
        [true] Start when everyone has entered.
       *[false] Everyone waits for you to start the next stage.
    }
# A clock follows it.
page-tournament-begins-in =
    { $first ->
        [true] It begins in
       *[false] The next stage begins in
    }
page-tournament-seating-now = The tables are being seated.
page-tournament-ended = { terminal-tournament-ended }
page-tournament-winners = { terminal-tournament-winners }

## An entrant's evening

page-tournament-enter = Enter
page-tournament-pause = Sit out
page-tournament-pause-question = Sit out?
page-tournament-pause-warning = You are out of the knockout if a stage begins before you come back.
page-tournament-come-back = Come back
# $slow is whether the next table may be an hour or more away.
page-tournament-you-are-in =
    { $slow ->
        [true] You are in. Your table will be here when it is dealt.
       *[false] You are in. Keep this page open, and it takes you to your table.
    }
page-tournament-you-paused =
    { $knockout ->
        [true] You are sitting out, and are out if a stage begins without you.
       *[false] You are sitting out, and get no new table until you come back.
    }
page-tournament-your-table = { terminal-tournament-your-table }
page-tournament-play-off = { terminal-tournament-play-off }
page-tournament-your-bye = { terminal-tournament-your-bye }
page-tournament-late = { terminal-tournament-late }
page-tournament-you-out = { terminal-tournament-you-out }
page-tournament-you-removed = { terminal-tournament-you-removed }
page-tournament-your-rank = { terminal-tournament-your-rank }
page-tournament-announcement = { terminal-tournament-announcement }
page-tournament-announcements = From the organiser
page-tournament-earlier = Earlier
# Above any other screen, while their table is playing. It shares a line with a button.
page-tournament-call =
    { $state ->
        [ready] Your table is ready
        [turn] Your turn at your table
        [lost] A bot plays your cards
       *[playing] Your table is playing
    }
page-tournament-to-table = To the table
page-tournament-to-standings = To the standings
page-tournament-standings-follow = The standings follow in a moment.
page-tournament-stay = Stay here

## Standings and tables. The score comes from places at the tables, and is not the cards' points.

page-tournament-entrants = Entrants
page-tournament-standings = Standings
page-tournament-final-standings = Final standings
page-tournament-rank = Place
page-tournament-score = { terminal-tournament-column-score }
page-tournament-points = Points
page-tournament-opponents = Opponents
page-tournament-played = { terminal-tournament-column-played }
page-tournament-wins = Won
page-tournament-remark = { terminal-tournament-remark }
page-tournament-score-help =
    A table scores from 0 for last to 1 for first. { $knockout ->
        [true] Getting further counts first, then the score, the cards' points and the opponents' mean score.
       *[false] Equal scores are parted by the cards' points, and then by the opponents' mean score.
    }
page-tournament-show-all = Show all { $count }
page-tournament-previous = Previous
page-tournament-next = Next
page-tournament-download = Download as CSV
page-tournament-tables = Tables
page-tournament-tables-help = Choose a table to watch it, or to see how it went.
page-tournament-which-stage = Show
page-tournament-table =
    { $playoff ->
        [true] Play-off { $table }
       *[false] Table { $table }
    }
page-tournament-table-state =
    { $playing ->
        [true] playing
       *[false] over
    }

## Organising

page-tournament-organising = As organiser
page-tournament-start =
    { $first ->
        [true] Start the tournament
       *[false] Start the next stage
    }
page-tournament-start-question =
    { $first ->
        [true] Start the tournament now?
       *[false] Start the next stage now?
    }
page-tournament-start-warning =
    { $knockout ->
        [true] The cards are dealt at once. Whoever sits out is out, and nobody can enter later.
       *[false] The cards are dealt at once. Whoever enters later or sits out misses this stage.
    }
page-tournament-announce = Announce
page-tournament-message = Message to all entrants
page-tournament-tell-all = Tell everyone
page-tournament-add-bot = Add a bot
page-tournament-cut-short = Cut the stage short
page-tournament-cut-short-question =
    { $last ->
        [true] Cut the last stage short, and end the tournament?
       *[false] Cut this stage short, and start the next?
    }
page-tournament-cut-short-warning = { terminal-tournament-warn-cut }
page-tournament-close = Close the tournament
page-tournament-close-question = Close the tournament?
page-tournament-close-warning = { terminal-tournament-warn-close }
page-tournament-remove-person = They lose any seat, and keep their results. The invite is replaced, so the link and QR code that you have shared stop working.
page-tournament-remove-bot = It finishes any table that it is at, and gets no new one.

## The big screen

page-tournament-big-screen = Big screen
page-tournament-big-screen-with-invite = Big screen with the invite
page-tournament-scan = Scan to enter
page-tournament-members-scan = Members scan to enter
page-tournament-show-invite = Show the invite
page-tournament-hide-invite = Hide the invite
page-tournament-full-screen = Full screen
