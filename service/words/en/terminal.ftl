# The terminal, at a table. What a player types (help, pass, leave, 3s 3c) is the same in every language.

## Names and amounts

terminal-you = { $name } (you)
terminal-open-seat = open seat
terminal-kept-for = kept for { $name }
terminal-seat-number = Seat { $seat }
terminal-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
terminal-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
terminal-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
# A table has at most eight seats, but more people can have sat at it.
terminal-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }

## The table

# $rounds is 0 where the game goes on until it is closed.
terminal-board-title =
    { $rounds ->
        [0] { $game }, round { $round }
        [1] { $game }
       *[other] { $game }, round { $round } of { $rounds }
    }
terminal-your-hand = Your hand
terminal-standings = Standings
terminal-no-standings = There are no standings before the first deal.
terminal-has-left = has left
terminal-round-points = Points this round: { $points }.

## House rules

terminal-house-rules = House rules: { $rules }.
terminal-no-house-rules = This table plays by the usual rules.
terminal-rule-switch =
    { $on ->
        [true] { $rule }
       *[false] { $rule } (off)
    }
terminal-rule-choice = { $rule } ({ $choice })
terminal-style-sets = It sets { $rules }.
terminal-option-default = The default is { $value }.

## What the player can do now

terminal-type-help = Type help to see what you can do.
terminal-counts-for-bot = The bot had already played a card from this hand, so this round counts for the bot.
terminal-next-round = The round is over. Press Enter for the next one, or type leave.
terminal-time-left =
    { $seconds ->
        [one] You have { $seconds } second.
       *[other] You have { $seconds } seconds.
    }
terminal-waiting-for = Waiting for { $names }.
terminal-waiting-for-seats = Waiting for the seats to fill.
terminal-game-over = The game is over.
terminal-choose-a-move = You have a choice. Type a move, or moves to list them.
terminal-not-a-move = “{ $typed }” is not a move. Type cards such as 3s 3c, or help.
terminal-no-such-rank =
    { $other ->
        [true] You have no other { $rank }.
       *[false] You have no { $rank }.
    }
terminal-no-such-seat = This game has seats 0 to { $last }.
terminal-thinking = Thinking…
terminal-hint-expects = expects { $points } points
terminal-no-hint = There is no hint to give here.
terminal-preparing-bots = The bots are getting ready. The first time on a machine, this takes about a minute.
terminal-enter-to-finish = Press Enter to finish.

## Other people

terminal-share-link = Friends can open this link, or give it to cardshed play:
terminal-offer-start = Type start to deal now with bots in the open seats, or start without bots.
terminal-offer-hurry-host = The host can deal at any time. Type hurry if they seem to be away.
terminal-offer-hurry = Type hurry if they seem to be away.
terminal-offer-back = You no longer have a seat. Press Enter to take it back, or type quit.
terminal-reserved = You join in when this round ends. Until then you can watch, or type leave.
terminal-offer-rematch =
    { $asked ->
        [true] A rematch is waiting. Type rematch to join it, or quit.
       *[false] Type rematch for another game, or quit.
    }
terminal-match-waiting =
    { $seconds ->
        [never] Looking for opponents. Type leave to stop.
        [one] Looking for opponents. Bots take the open seats in { $seconds } second.
       *[other] Looking for opponents. Bots take the open seats in { $seconds } seconds.
    }
terminal-say-what = Type say and then your message.
terminal-chat-phrases = At a public table you can say one of these: { $phrases }

## Going away. $command is what to run.

terminal-seat-kept = Your seat is kept. To come back: { $command }
terminal-seat-held = You can take your seat back while the game goes on: { $command }
terminal-see-replay = To see it with all cards open: { $command }

## Help. The first column is what to type. { "" } keeps a line's indent.

terminal-help =
    { "" }  Enter      make your only move, or get ready for the next round
    { "" }  moves      list your legal moves
    { "" }  hint       ask the strongest bot
    { "" }  table      show the table again
    { "" }  rules      explain this table's house rules
    { "" }  standings  show everyone's points
    { "" }  quit       stop for now
terminal-help-company =
    { "" }  leave      give up your seat, which quit does not
    { "" }  back       take your seat back from a bot
    { "" }  say hello  write in the chat
    { "" }  hurry      give those whom the table waits for a deadline
    { "" }  rematch    play again once the game is over
terminal-help-host =
    As host:
    { "" }  start      deal now, with bots in the open seats
    { "" }  start without bots
    { "" }  bot hard   give an open seat to a bot of that level
    { "" }  remove 2   take a seat from its player, by number or name
    { "" }  close      end the game

## A game that brings no face of its own

terminal-generic-help = Type a move as moves lists it.
terminal-generic-advice = You can type { $moves }.

## Tiến Lên

terminal-tienlen-help =
    Play cards of one rank, a straight of 3 or more, or 3 or more pairs in a row.
    Beat a play with the same kind and a higher top card. Ranks rise 3 … K A 2,
    and suits ♠ ♣ ♦ ♥. Quads and runs of pairs are bombs, which can beat 2s.
    { "" }  3s 3c      play these cards (s ♠, c ♣, d ♦, h ♥)
    { "" }  4 5 6      play these ranks, in the lowest suits that will do
    { "" }  pass, p    pass
terminal-tienlen-passed = passed
terminal-tienlen-frozen = frozen
terminal-tienlen-to-beat = To beat
terminal-tienlen-played-by = by { $name }
terminal-tienlen-chop = Chop
terminal-tienlen-chop-owed =
    { $points ->
        [one] { $payer } owes { $paid } { $points } point if the bomb stands
       *[other] { $payer } owes { $paid } { $points } points if the bomb stands
    }
terminal-tienlen-open = You open, with a play that includes { $card }.
terminal-tienlen-lead = You lead.
terminal-tienlen-beat = Beat it, or pass.
terminal-tienlen-cannot-beat = Nothing of yours beats it. Press Enter to pass.

## Vändtia. $moves and $example are things to type.

terminal-vandtia-help =
    Lay cards of one rank, as high as the pile or higher. A 2 fits anywhere.
    A 10, or four alike in a row, burns the pile. After your hand you play your
    face-up cards, then flip the face-down ones: [K♠] lies on one, and [?] is one.
    { "" }  swap a 4   trade the ace in your hand for your face-up 4
    { "" }  stack 5 2  lay your 5 on a face-up 5 of seat 2
    { "" }  ready, r   finish swapping or stacking
    { "" }  9 9        play two nines; suits do not matter
    { "" }  chance, c  try the top card of the stock
    { "" }  pick up, p take the pile
    { "" }  flip 1, f  turn the face-down card at position 1 (from 0), or the first
terminal-vandtia-stock = Stock
terminal-vandtia-pile = Pile
terminal-vandtia-pile-size =
    { $count ->
        [0] empty
        [one] { $count } card
       *[other] { $count } cards
    }
terminal-vandtia-counts-as =
    { $or_lower ->
        [true] Play a 7 or lower.
       *[false]
            { $top ->
                [none] Anything goes on it.
               *[other] The { $top } still counts.
            }
    }
terminal-vandtia-swap = Trade hand cards for your face-up ones, as in “{ $example }”. Then type ready.
terminal-vandtia-stack = You can { $moves }. Then type ready.
terminal-vandtia-nothing-to-do =
    { $phase ->
        [swap] You have nothing to swap. Press Enter to go on.
       *[stack] You have nothing to stack. Press Enter to go on.
    }
terminal-vandtia-open = You open, with your { $rank }.
terminal-vandtia-new-pile = Start a new pile.
terminal-vandtia-play = Your play.
terminal-vandtia-play-or = Your play, or type { $moves }.
terminal-vandtia-flip = Turn a face-down card: { $moves }.
terminal-vandtia-nothing-fits =
    { $count ->
        [1] Nothing fits. Press Enter to pick up the pile.
       *[other] Nothing fits. Type { $moves }.
    }
terminal-vandtia-swap-what = After swap, name a card in your hand and one of your face-up cards.
terminal-vandtia-stack-nowhere =
    { $there ->
        [true] That seat has no face-up { $rank } to stack on.
       *[false] There is no face-up { $rank } to stack on now.
    }
terminal-vandtia-stack-where = Say whose pile: { $moves }.
