# Tiến Lên: its options, refusals and events.

## Options and styles

tienlen-option-pass_locks_out = A pass locks you out
tienlen-option-pass_locks_out-summary = Once you pass, you sit out the rest of the trick.
tienlen-option-hand_size = Hand size
tienlen-option-hand_size-summary = Deal the whole deck, or 13 cards each however few are playing.
tienlen-option-hand_size-none = The whole deck
tienlen-option-hand_size-13 = 13 cards each
tienlen-option-scoring = Scoring
tienlen-option-scoring-summary = Play on for places, or stop when someone goes out and pay them a point for each card you hold (đếm lá).
tienlen-option-scoring-places = By places
tienlen-option-scoring-cards_left = By cards left
tienlen-option-instant_wins = Instant wins
tienlen-option-instant_wins-summary = A hand of 13 wins as it is dealt if it has every rank from 3 to ace, all four 2s, five pairs in a row or any six pairs (tới trắng).
tienlen-option-penalties = Penalties
tienlen-option-penalties-summary = You pay when your 2 or bomb is chopped, when you are left holding one, and when someone goes out before you have played (chặt, thối, cóng).
tienlen-option-four_pairs_after_pass = Four pairs after a pass
tienlen-option-four_pairs_after_pass-summary = Even after you have passed, four or more pairs in a row may chop a 2, a pair of 2s or a bomb. Everyone with eight cards or more is asked, so no hand is given away (bốn đôi thông).
tienlen-option-more_instant_wins = More instant wins
tienlen-option-more_instant_wins-summary = Thirteen cards of one colour also win at once, and so do all four 3s in a round that the lowest card would open.
tienlen-only-together = The option { $option } needs { $needed }. Turn on both, or neither.

tienlen-style-southern = Southern
tienlen-style-southern-summary = As in the south of Vietnam: 13 cards each, a pass locks you out unless you chop with four pairs, and instant wins and penalties count.
tienlen-style-count_cards = Count the cards
tienlen-style-count_cards-summary = The southern rules, but the round ends when someone goes out, and the others pay for the cards they hold.

## Cards and plays, as parts of the refusals below

# Both games name a card by this message.
card = { $rank }{ $suit ->
        [S] ♠
        [C] ♣
        [D] ♦
       *[H] ♥
    }
tienlen-rank = { $rank ->
        [J] jack
        [Q] queen
        [K] king
        [A] ace
       *[number] { $rank }
    }
tienlen-ranks = { $rank ->
        [J] jacks
        [Q] queens
        [K] kings
        [A] aces
       *[number] { $rank }s
    }
tienlen-play = { $kind ->
       *[single] the { $card }
        [pair] a pair of { $ranks }
        [triple] three { $ranks }
        [quad] four { $ranks }
        [straight] a straight from { $low } to { $high }
        [pair_run] a run of pairs from { $low } to { $high }
    }

## Refusals

tienlen-no-cards = Choose at least one card to play.
tienlen-duplicate-card = You named the same card twice.
tienlen-card-not-held = You do not have the { $card }.
tienlen-not-a-combination = Those cards do not go together. Play cards of one rank, a straight of three or more, or three or more pairs in a row.
tienlen-two-in-a-run = A 2 cannot be part of a straight or a run of pairs.
tienlen-must-open-with-lowest = The first play must include the { $card }.
tienlen-leader-must-play = It is your lead, so you cannot pass.
tienlen-locked-out = You have passed in this trick, so you may only play four or more pairs in a row that beat { $to_beat }.
tienlen-too-low = You cannot beat { $to_beat } with { $play }.
tienlen-suit-too-low = Your { $card } is lower than the { $to_beat }. Between equal ranks the suit decides: ♠ is lowest, then ♣, ♦ and ♥.
tienlen-bomb-too-weak = It takes a stronger bomb than { $play } to beat { $to_beat }.
tienlen-wrong-length = To beat { $to_beat }, you need a straight of exactly { $count } cards.
tienlen-wrong-kind = To beat { $to_beat }, you need { $kind ->
       *[single] a higher single card
        [pair] a higher pair
        [triple] a higher three of a kind
        [straight] a higher straight of { $count } cards
    }.
tienlen-needs-two-or-bomb = To beat { $to_beat }, you need { $kind ->
       *[single] a higher 2 or a bomb
        [pair] a higher pair of 2s, four of a kind or four pairs in a row
    }.
tienlen-needs-bomb = Only a bomb can beat { $to_beat }, and it must be strong enough.
tienlen-unbeatable = Nothing beats { $to_beat }, so you have to pass.

## What the terminal tells a locked-out seat that is asked

terminal-tienlen-may-chop = You have passed, but may chop with four or more pairs in a row, or pass again.
terminal-tienlen-cannot-chop = After a pass, only four pairs in a row could chop that. Press Enter to pass again.

## Events

tienlen-event-played = { $you ->
        [true] You played { $cards }.
       *[false] { $name } played { $cards }.
    }
tienlen-event-passed = { $you ->
        [true] You passed.
       *[false] { $name } passed.
    }
tienlen-event-trick_won = { $you ->
        [true] You won the trick.
       *[false] { $name } won the trick.
    }
tienlen-event-chopped = { $you ->
        [true] You chopped { $other }, with { tienlen-at-stake }.
       *[false] { $other_you ->
            [true] { $name } chopped you, with { tienlen-at-stake }.
           *[false] { $name } chopped { $other }, with { tienlen-at-stake }.
        }
    }
tienlen-at-stake = { $points ->
        [one] { $points } point at stake
       *[other] { $points } points at stake
    }
tienlen-event-frozen = { $you ->
        [true] You have not played a card, so you are frozen out of the round.
       *[false] { $name } has not played a card, and is frozen out of the round.
    }
tienlen-event-won_at_once = { $you ->
        [true] You won at once with { tienlen-winning-hand }: { $cards }.
       *[false] { $name } won at once with { tienlen-winning-hand }: { $cards }.
    }
tienlen-winning-hand = { $kind ->
        [dragon] a dragon, every rank from 3 to ace
        [four_twos] all four 2s
        [five_pairs] five pairs in a row
        [one_colour] thirteen cards of one colour
        [four_threes] all four 3s
       *[six_pairs] six pairs
    }
