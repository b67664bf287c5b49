# Vändtia: its options, refusals and events.

## Options and styles

vandtia-option-no_special_finish = No special finish
vandtia-option-no_special_finish-summary = You may not go out on a 2, a 10 or an ace.
vandtia-option-deal_size = Cards per layer
vandtia-option-deal_size-summary = This is how many cards you get face down, face up and in hand.
vandtia-option-deal_size-3 = Three
vandtia-option-deal_size-4 = Four
vandtia-option-invisible_seven = Invisible sevens
vandtia-option-invisible_seven-summary = A 7 goes on anything, and the card under it still counts.
vandtia-option-stacking = Stacking
vandtia-option-stacking-summary = Before play, you may lay hand cards on anyone's matching face-up cards.
vandtia-option-voluntary_chance = Chance at will
vandtia-option-voluntary_chance-summary = You may take a chance although you could play.
vandtia-option-voluntary_pick_up = Pick up at will
vandtia-option-voluntary_pick_up-summary = You may pick up the pile although you could play.
vandtia-option-chance = Taking a chance
vandtia-option-chance-summary = When nothing fits, you may try the top card of the stock.
vandtia-option-invisible_three = Invisible threes
vandtia-option-invisible_three-summary = A 3 goes on anything, and the card under it still counts.
vandtia-option-invisible_five = Invisible fives
vandtia-option-invisible_five-summary = A 5 goes on anything, and the card under it still counts.
vandtia-option-seven_or_lower = Seven or lower
vandtia-option-seven_or_lower-summary = On a 7 you must play a 7 or lower, or a special card.
vandtia-option-eight_skips = Eights skip
vandtia-option-eight_skips-summary = Each 8 that you lay makes one player miss their turn.
vandtia-option-two_plays_again = Twos play again
vandtia-option-two_plays_again-summary = After laying a 2, you play again on top of it.
vandtia-option-stalemate = Stalemate
vandtia-option-stalemate-summary = This decides the places of those who still hold cards when a round goes in circles.
vandtia-option-stalemate-shared = They share last place
vandtia-option-stalemate-fewest_cards = Fewest cards come first

vandtia-style-shithead = Shithead
vandtia-style-shithead-summary = Threes are invisible, a 7 calls for 7 or lower and eights skip. You may always pick up, but there is no stacking and no chance.

## Rules and deals that cannot be played

vandtia-seven-twice = “{ vandtia-option-seven_or_lower }” (seven_or_lower) cannot be combined with “{ vandtia-option-invisible_seven }” (invisible_seven), since an invisible 7 never counts as the top of the pile.
vandtia-chance-is-off = “{ vandtia-option-voluntary_chance }” (voluntary_chance) needs “{ vandtia-option-chance }” (chance), which is turned off.
vandtia-layer-wrong = { $layer } needs a list of at most { $size } cards for each of the { $seats } seats.

## Illegal moves. $rank, $top and $under are each a vandtia-a-rank.

vandtia-a-rank = { $rank ->
        [8] an 8
        [11] a jack
        [12] a queen
        [13] a king
        [14] an ace
       *[other] a { $rank }
    }
vandtia-wrong-phase = { $phase ->
        [swap] Play has not begun. Swap cards with your face-up ones, or say that you are ready.
        [stack] Play has not begun. Stack cards on matching face-up ones, or say that you are ready.
       *[play] Play has begun, so swapping and stacking are over.
    }
vandtia-no-stacking = This table plays without the house rule “{ vandtia-option-stacking }”.
vandtia-not-in-hand = { $card } is not in your hand.
vandtia-card-not-held = You do not hold { $card }.
vandtia-no-face-up-card = There is no face-up card there.
vandtia-no-face-down-card = You have no face-down card there.
vandtia-too-many-swaps = You have used all your { $most } swaps.
vandtia-rank-mismatch = You cannot stack { $rank } on { $under }. The ranks must match.
vandtia-no-cards = Choose at least one card to play.
vandtia-duplicate-card = You named { $card } more often than you hold it.
vandtia-mixed-ranks = Cards that you play together must all have the same rank.
vandtia-hand-first = Play out your hand before your face-up cards.
vandtia-must-open = You hold the lowest card, so you must open with { $rank }.
vandtia-too-low = You cannot play { $rank } on { $top }. Play the same rank or higher.
vandtia-too-low-through = You cannot play { $rank } on { $top }, which still counts under the house rule “{ $invisible ->
        [3] { vandtia-option-invisible_three }
        [5] { vandtia-option-invisible_five }
       *[7] { vandtia-option-invisible_seven }
    }”.
vandtia-too-high = You cannot play { $rank } on a 7 under the house rule “{ vandtia-option-seven_or_lower }”.
vandtia-special-finish = You cannot go out on { $rank } under the house rule “{ vandtia-option-no_special_finish }”.
vandtia-play-before-chance = You have a card that fits, so you cannot take a chance.
vandtia-play-before-pick-up = You have a card that fits, so you cannot pick up the pile.
vandtia-pile-empty = The pile is empty, so you must play a card.
vandtia-stock-empty = The stock is empty, so there is no chance to take.
vandtia-no-chance = This table plays without the house rule “{ vandtia-option-chance }”.
vandtia-must-flip = You have only face-down cards left, so you must flip one.
vandtia-cannot-flip-yet = Play your hand and your face-up cards before you flip a face-down one.

## Events

vandtia-event-phase_began = { $phase ->
        [swap] Everyone may swap hand cards with their face-up cards.
        [stack] Everyone may stack hand cards on matching face-up cards.
       *[play] Play begins.
    }
vandtia-event-swapped = { $you ->
        [true] You put { $card } on the table and take { $taken }.
       *[false] { $name } puts { $card } on the table and takes { $taken }.
    }
vandtia-event-stacked = { $you ->
        [true] { $other_you ->
            [true] You stack { $card } on your own pile.
           *[false] You stack { $card } on { $other }'s pile.
        }
       *[false] { $other_you ->
            [true] { $name } stacks { $card } on your pile.
           *[false] { $name } stacks { $card } on { $other }'s pile.
        }
    }
vandtia-event-played = { $you ->
        [true] { $or_lower ->
            [true] You play { $cards }. The next card must be 7 or lower.
           *[false] You play { $cards }.
        }
       *[false] { $or_lower ->
            [true] { $name } plays { $cards }. The next card must be 7 or lower.
           *[false] { $name } plays { $cards }.
        }
    }
vandtia-event-drew = { $you ->
        [true] You draw { $cards }.
       *[false] { $count ->
            [one] { $name } draws a card.
           *[other] { $name } draws { $count } cards.
        }
    }
vandtia-event-chanced = { $you ->
        [true] { $fits ->
            [true] You take a chance on { $card }, and it fits.
           *[false] You take a chance on { $card }, but it does not fit.
        }
       *[false] { $fits ->
            [true] { $name } takes a chance on { $card }, and it fits.
           *[false] { $name } takes a chance on { $card }, but it does not fit.
        }
    }
vandtia-event-flipped = { $you ->
        [true] { $fits ->
            [true] You flip { $card }, and it fits.
           *[false] You flip { $card }, but cannot play it.
        }
       *[false] { $fits ->
            [true] { $name } flips { $card }, and it fits.
           *[false] { $name } flips { $card }, but cannot play it.
        }
    }
vandtia-event-picked_up = { $you ->
        [true] { $count ->
            [0] You cannot play, and there is nothing to pick up.
            [one] You pick up one card.
           *[other] You pick up { $count } cards.
        }
       *[false] { $count ->
            [0] { $name } cannot play, and there is nothing to pick up.
            [one] { $name } picks up one card.
           *[other] { $name } picks up { $count } cards.
        }
    }
vandtia-event-burned = { $you ->
        [true] You burn the pile.
       *[false] { $name } burns the pile.
    }
vandtia-event-skipped = { $you ->
        [true] You are skipped.
       *[false] { $name } is skipped.
    }
vandtia-event-kept_turn = { $you ->
        [true] You play again.
       *[false] { $name } plays again.
    }
vandtia-event-position_repeated = The same position has come up for the third time.
