# The browser page: Vändtia.

page-vandtia-tagline = Sweden's game of turning tens

## On the felt. The three heaps and the buttons have about ten letters of room.

page-vandtia-stock = Stock { $count }
page-vandtia-pile = Pile { $count }
page-vandtia-burned = Burned { $count }
page-vandtia-table-cards = Table cards
page-vandtia-face-down = face-down card
page-vandtia-face-down-known = { $card }, face down
page-vandtia-done-swapping = Done swapping
page-vandtia-done-stacking = Done stacking
page-vandtia-stack = Stack
page-vandtia-stack-where = Stack where?
page-vandtia-pick-up = Pick up
page-vandtia-chance = Chance
page-vandtia-swap-for = Swap for the { $card }
page-vandtia-stack-on = Stack on your { $card }
page-vandtia-flip-card = Flip card { $number }

## Moves, in hints and reviews

page-vandtia-move-swap = Swap { $card } for { $taken }
page-vandtia-move-stack =
    { $own ->
        [true] Stack { $card } on your own pile
       *[false] Stack { $card } on { $name }'s pile
    }
page-vandtia-move =
    { $type ->
       *[ready] Say that you are done
        [chance] Take a chance
        [pick_up] Pick up the pile
    }

## Prompts. $rank is 3 to 10, J, Q, K or A.

page-vandtia-swap-first = To swap, tap a card in your hand.
page-vandtia-swap-second = Now tap the face-up card to take.
page-vandtia-no-swap = You cannot swap any more.
page-vandtia-may-stack = You can stack on a glowing pile.
page-vandtia-no-match = That card matches no pile.
page-vandtia-no-stack = You have nothing to stack.
page-vandtia-open = Your turn: open with { $card }.
page-vandtia-play-any = Your turn: anything goes.
page-vandtia-play-higher =
    { $rank ->
        [A] Your turn: an ace or a special card.
       *[other] Your turn: play { $rank } or higher.
    }
page-vandtia-play-lower = Your turn: play { $rank } or lower.
page-vandtia-play-special = Your turn: only a special card fits.
page-vandtia-play-face-up = Your turn: play a face-up card.
page-vandtia-flip = Your turn: flip a face-down card.
page-vandtia-chance-or-pick-up = Nothing fits: chance or pick up.
page-vandtia-must-pick-up = Nothing fits: pick up the pile.
page-vandtia-hindered = Nothing fits under the house rule “{ $rule }”: { $chance ->
        [true] chance or pick up
       *[false] pick up
    }.

## Tips in a first game

page-vandtia-tip-swap = The first to run out of cards wins. Your face-up cards come last, so put high cards, 2s and 10s there.
page-vandtia-tip-stack = Tap a bright card, then Stack, to lay it on its rank. { $draws ->
        [true] Give low cards away: you draw new ones.
       *[false] Give low cards away.
    }
page-vandtia-tip-no-stack = No face-up card has a rank that you hold. Press Done stacking.
page-vandtia-tip-open = The lowest ordinary card starts the pile. Tap one or more bright cards, then Play.
page-vandtia-tip-play = Tap bright cards of one rank, then Play. A 2 goes on anything, and a 10 burns the pile.
page-vandtia-tip-face-up = Your hand is empty, so your face-up cards are in play. Tap a bright one, then Play.
page-vandtia-tip-flip = Tap any face-down card. If it fits, it is played. If not, you take it and the pile.
page-vandtia-tip-chance = Chance turns the top card of the stock. If it fits, you are saved. If not, you take it and the pile.
page-vandtia-tip-pick-up = When nothing fits, the pile goes into your hand, and the next player starts a new one.
