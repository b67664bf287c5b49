# The browser page: the sheet that tells the rules.

page-at-this-table = At this table
page-house-rule = { $rule }: { $choice }
page-rules-come-first = Where these differ from the rules below, these count.
page-no-house-rules = There are no house rules.
page-rules-idle = Chosen, but of no effect at a table like this: { $rules }.
page-rules-aim = The aim
page-rules-turn = A turn

## Tiến Lên

page-tienlen-aim = Be the first to get rid of your cards. { $scoring ->
        [cards_left] That ends the round, and each of the others pays you a point for every card that they still hold.
       *[places] You score a point for each player who finishes after you.
    }
page-tienlen-order-title = High and low
page-tienlen-order = 3 is the lowest rank and 2 the highest. Between equal ranks, the suit decides.
page-tienlen-ranks = Ranks, low to high
page-tienlen-suits = Suits, low to high
page-tienlen-plays-title = What you can play
page-tienlen-plays = One card, or several of a rank, or three or more ranks in a row. A row never holds a 2.
page-tienlen-pair = Pair
page-tienlen-triple = Three of a kind
page-tienlen-straight = Straight
page-tienlen-pair-run = Run of pairs
page-tienlen-turn = Beat the last play with one of the same kind and length whose top card is higher, or pass. When all the others have passed, whoever played last leads anything. The first play of a game must hold the lowest card dealt. After that, a round's winner opens the next.
page-tienlen-pass-lapses = After a pass, you are asked again when someone has played.
page-tienlen-pass-holds = After a pass, you sit out the rest of the trick{ $four_pairs ->
        [true] , unless you can chop with four or more pairs in a row.
       *[false] {"."}
    }
page-tienlen-bombs-title = Bombs
page-tienlen-bombs = Four of a kind and runs of pairs are bombs. Any bomb beats a single 2. Four of a kind, or a run of four or more pairs, beats a pair of 2s. A stronger bomb beats a weaker: three pairs, then four of a kind, then four pairs, and so on. Bombs beat nothing else.
page-tienlen-chops = To play a bomb on 2s or on another bomb is to chop.
page-tienlen-free-chops = { page-tienlen-chops } It costs no points, unless the house rule “{ tienlen-option-penalties }” is on.
page-tienlen-costs-title = What 2s and bombs cost
page-tienlen-worth = A black 2 is worth 1 point and a red 2 is worth 2. Three pairs in a row are worth 3, four of a kind 4, and four or more pairs in a row 6. Four 2s count as 2s.
page-tienlen-chop-cost = Whoever is chopped last in a trick pays the one who chopped them the worth of all that was chopped in it. A bomb on a player's last cards is no chop.
page-tienlen-leftovers = { $scoring ->
        [cards_left] Everyone also pays the winner the worth of the 2s and bombs that they still hold.
       *[places] Whoever comes last pays the worth of the 2s and bombs that they still hold to the player just ahead of them.
    }
page-tienlen-frozen-cost = If you have played no card when the first player goes out, you are frozen and come last. You pay the winner for your 2s and bombs, and { $scoring ->
        [cards_left] twice for each of your cards.
       *[places] a point for each other player at the table.
    }
page-tienlen-settled = Scores change only when the round ends.
page-tienlen-instant-win = A hand that wins as it is dealt ends the round. { $scoring ->
        [cards_left] Each of the others pays the winner 13 points, and nothing else.
       *[places] The others share last place and score nothing.
    }

## Vändtia

page-vandtia-aim = Be the first to get rid of your cards: your hand, then your face-up cards, then the face-down ones under them. You score a point for each player who finishes after you.
page-vandtia-before-title = Before play
page-vandtia-before = First swap hand cards with your own face-up cards, to save good ones for the end. { $stacking ->
        [false] Then play begins.
       *[true] Then stack hand cards on anyone's face-up cards of the same rank, and draw new ones.
    }
page-vandtia-turn = The lowest hand card opens. Play one or more cards of one rank, equal to the top of the pile or higher, and draw up to a full hand. Suits mean nothing. { $chance ->
        [false] If you cannot play, pick up the pile.
       *[true] If you cannot play, pick up the pile, or take a chance on the top card of the stock. If that does not fit, you get it and the pile.
    }
page-vandtia-ranks = Low to high
page-vandtia-special-title = Special cards
page-vandtia-special = A 2 goes on anything, and anything goes on it. A 10 goes on anything and burns the pile, and so do four of a rank in a row. Whoever burns the pile plays again.
page-vandtia-resets = Resets
page-vandtia-burns = Burns
page-vandtia-burns-too = Burns too
page-vandtia-end-title = The end
page-vandtia-end = With the stock and your hand empty, play your face-up cards. After those, flip a face-down card each turn. If it does not fit, you take it and the pile. A round that goes in circles ends in a stalemate, and those who still hold cards { $stalemate ->
        [fewest_cards] are placed by fewest cards.
       *[shared] share last place.
    }
