# Tournaments in the terminal. What is typed (start, back, cardshed tournament) is the same in every language.

## What it is

terminal-tournament-terms =
    { $format ->
        [rotation] { $game }, in rotation,
        [knockout] { $game }, as a knockout,
       *[swiss] { $game }, by the Swiss system,
    } { $rounds ->
        [one] with one round at tables of up to { $seats }.
       *[other] with { $rounds } rounds at tables of up to { $seats }.
    }
terminal-tournament-clock =
    { $seconds ->
        [one] A move may take { $seconds } second.
       *[other] A move may take { $seconds } seconds.
    }
terminal-tournament-entrants =
    { $count ->
        [0] Nobody has entered yet.
        [one] There is { $count } entrant.
       *[other] There are { $count } entrants.
    }
terminal-tournament-entered = Entered: { $names }.
# $stages is 0 where it is not known, as in a knockout.
terminal-tournament-stage =
    { $stages ->
        [0] Stage { $stage }
       *[other] Stage { $stage } of { $stages }
    }
terminal-tournament-final = The final
# $stage is a terminal-tournament-stage.
terminal-tournament-state =
    { $status ->
        [waiting] It has not begun.
        [finished] It is over.
       *[playing] { $stage }.
    }
terminal-tournament-has-table = You have a table to play at.
terminal-tournament-found =
    { $count ->
        [0] There is no tournament to list. Create one with: cardshed tournament create NAME tienlen
       *[other] To play in one, give its id to cardshed tournament enter.
    }
terminal-tournament-table-over = Over, with the best first: { $names }.
terminal-tournament-no-tables = There is no table to list.

## What everyone waits for. $first is whether no stage has begun.

terminal-tournament-awaits-entrants =
    { $ends ->
        [true] Waiting until at least two entrants can play. Unless someone comes back, the tournament ends here.
       *[false] Waiting until at least two entrants can play.
    }
terminal-tournament-awaits-organiser =
    { $first ->
        [true] Waiting for { $name } to start the tournament.
       *[false] Waiting for { $name } to start the next stage.
    }
terminal-tournament-type-start =
    { $first ->
        [true] Type start when everyone has entered.
       *[false] Type start to begin the next stage.
    }
terminal-tournament-begins-at =
    { $first ->
        [true] It begins on { $date }.
       *[false] The next stage begins on { $date }.
    }
terminal-tournament-begins-in =
    { $seconds ->
        [0] The tables are being seated.
        [one] The tables are seated in { $seconds } second.
       *[other] The tables are seated in { $seconds } seconds.
    }
terminal-tournament-awaits-tables =
    { $count ->
        [one] Waiting for { $count } table to finish.
       *[other] Waiting for { $count } tables to finish.
    }
terminal-tournament-awaits-table = Waiting for table { $table }, with { $names }.

## Standings. The score comes from places at the tables, and is not the cards' points.

terminal-tournament-standings-after = Standings after stage { $stage }
terminal-tournament-column-score = Score
terminal-tournament-column-played = Played
terminal-tournament-remark =
    { $state ->
        [removed] removed
        [out] out
        [table] at table { $table }
        [has_bye] has a bye
       *[paused] paused
    }
terminal-tournament-ended =
    { $reason ->
        [closed] The organiser has closed the tournament.
        [deserted] The tournament is over, because fewer than two entrants were left to play.
        [idle] The tournament is over, because nothing happened for too long.
        [too_long] The tournament is over, because its organiser has reached the server's limit for a day.
       *[played_out] The tournament is over.
    }
terminal-tournament-winners =
    { $count ->
        [1] The winner is { $names }.
       *[other] { $names } share first place.
    }
terminal-tournament-your-rank = You finish in place { $rank }.
terminal-standings-saved = The standings are in { $file }.

## An entrant's evening

terminal-tournament-your-table = You play at table { $table }.
terminal-tournament-play-off = You tied for a place in the next stage, so one more round decides who goes on.
terminal-tournament-your-bye = You have a bye in this stage, which scores a half.
terminal-tournament-late =
    { $last ->
        [true] The last stage has begun without you, so you may get no table.
       *[false] This stage has begun without you. You get a table in the next.
    }
terminal-tournament-you-out = You are out of the knockout.
terminal-tournament-you-removed = You have been removed from the tournament.
terminal-tournament-you-paused =
    { $knockout ->
        [true] You are paused, and are out if a stage begins without you. Type back to play on.
       *[false] You are paused, and get no new table. Type back to play on.
    }
terminal-tournament-you-back = You are back in the tournament.
terminal-tournament-announcement = The organiser: { $text }
terminal-tournament-warn-leave = If you leave, you are last at this table, even if you have played your last card. Type leave again to do so.
terminal-tournament-seat-lost =
    { $may_return ->
        [true] You have no seat now, and are last at this table unless you take it back before the end. Press Enter to do so.
       *[false] You have no seat now, and are last at this table, since no other person is left at it.
    }
terminal-tournament-not-here = A tournament has no { $typed }.
terminal-tournament-no-table =
    { $organises ->
        [true] You are not at a table now. Type announce and a message to reach everyone, or help.
       *[false] You are not at a table now. Type help to see what you can do.
    }

## Going away. $command is what to run.

terminal-tournament-gone =
    { $how ->
        [slow] You are still entered, and your clock runs when it is your turn.
        [unheard] The server could not be told that you have gone, so you may still be given a table.
       *[paused]
            { $knockout ->
                [true] You are paused, and are out if a stage begins without you.
               *[false] You are paused, and get no new table until you come back.
            }
    }
terminal-tournament-seat-kept = Your table plays on. If the clock takes your seat and you are not back by the end, you are last at it.
terminal-tournament-way-back = To come back: { $command }
terminal-tournament-may-watch = To follow it: { $command }

## Organising

terminal-tournament-share = Entrants open this link in a browser, or give it to cardshed tournament enter:
terminal-tournament-next-steps =
    To play in it and run it: { $enter }
    To run it without playing: { $run }
terminal-tournament-warn-close = Closing ends the tournament for everyone, and a stage that has not ended counts for nobody.
terminal-tournament-warn-cut = The tables that are still playing are closed, and count with the rounds that they have finished. A table that has finished none is a tie.
terminal-tournament-again = Type { $typed } again to do so.
terminal-tournament-confirm-close = Close { $name }?
terminal-tournament-announced = The entrants have been told.
terminal-tournament-removed = { $name } is removed.
terminal-tournament-link-replaced = The old link lets no newcomer in.
terminal-tournament-nobody-called = No entrant is called “{ $name }”. Give the whole name, as the standings have it.
terminal-tournament-namesakes = Several entrants have that name. Give an id instead, in the order of the standings: { $ids }.
terminal-tournament-not-yourself = You cannot remove yourself. Use pause to sit out.
terminal-tournament-no-such-level = A bot's level is { $levels }.

## What was typed. Today and tomorrow can be typed before a time, in lower case.

terminal-tournament-today = today
terminal-tournament-tomorrow = tomorrow
terminal-tournament-unclear-time = Give a time such as 19:30, "tomorrow 7pm", "friday 19:00", "2027-03-05 19:00" or "in 10m".
terminal-tournament-past-time = { $date } has passed.
terminal-tournament-other-link =
    { $kind ->
        [game] That is a game's link. Give it to cardshed play or cardshed watch.
        [club] That is a club's link. To see its tournaments, give it to cardshed tournament list --club.
       *[tournament] Give a tournament's id or link.
    }
terminal-tournament-bot-flag = That is a tournament's link. Give it to --tournament.

## Help. The first column is what to type. { "" } keeps a line's indent.

terminal-tournament-help-table =
    { "" }  Enter      make your only move, or get ready for the next round
    { "" }  moves      list your legal moves
    { "" }  table      show the table again
    { "" }  rules      explain the house rules
    { "" }  say hello  write in this table's chat
    { "" }  leave      give up your seat, which makes you last at this table
terminal-tournament-help =
    In the tournament:
    { "" }  standings  show the standings
    { "" }  tables     list this stage's tables, with links to watch them
    { "" }  link       show the link that lets others enter
terminal-tournament-help-entrant =
    { "" }  pause      sit out the coming stages
    { "" }  back       come back after a pause, or take your seat back
    { "" }  quit       stop for now, { $slow ->
        [true] and stay entered
       *[false] and be paused until you come back
    }
terminal-tournament-help-organiser =
    As organiser:
    { "" }  start         begin the next stage now
    { "" }  cut short     close the tables that are still playing, and go on
    { "" }  announce TEXT say something to all entrants
    { "" }  bot hard      enter a bot of that level
    { "" }  remove NAME   take someone out of the tournament
    { "" }  close         end the tournament with the stages played so far
