# The browser page: Tiến Lên.

page-tienlen-tagline = Vietnam's climbing game

## On the felt. The tags Passed and Frozen must be short.

page-tienlen-new-trick = New trick
page-tienlen-to-beat = The play to beat
page-tienlen-passed = Passed
page-tienlen-frozen = Frozen
page-tienlen-pass = Pass
page-tienlen-move-pass = Pass

## Prompts

page-tienlen-open = Your turn: open with { $card }.
page-tienlen-lead = Your turn: lead anything.
page-tienlen-beat =
    Your turn: beat { $kind ->
       *[single] the card
        [pair] the pair
        [triple] the three of a kind
        [quad] the four of a kind
        [straight] the straight
        [pair_run] the run of pairs
    }, or pass.
page-tienlen-chop = Your turn: chop with a bomb, or pass.
page-tienlen-cannot-beat = You cannot beat that, so pass.
page-tienlen-may-chop = Your turn: you have passed, but may chop with four or more pairs in a row.
page-tienlen-cannot-chop = After a pass, only four pairs in a row could chop that. Pass again.

## Tips in a first game

page-tienlen-tip-open = The first to run out of cards wins. Tap your lowest card, alone or in a pair or a row, then Play.
page-tienlen-tip-lead = Play one card, several of a rank, or three or more in a row. Low cards are good to lose early.
page-tienlen-tip-beat =
    { $kind ->
       *[single] Tap one bright card, then Play. Your hand runs from low to high: 3 is lowest and 2 highest.
        [pair] Tap two bright cards of one rank, then Play. Or pass, and keep them for later.
        [triple] Tap three bright cards of one rank, then Play. Or pass, and keep them for later.
        [straight] Tap { $count } bright cards in a row that end higher than these, then Play. Or pass.
        [quad] This is a bomb. Only a stronger one beats it, and your bright cards make one.
        [pair_run] This is a bomb. Only a stronger one beats it, and your bright cards make one.
    }
page-tienlen-tip-chop = { $chops ->
        [some] Play higher in 2s, or tap a whole bomb: four of a kind or a run of pairs. Or pass.
       *[all] Only a bomb will do. Tap all its cards, four of a kind or a run of pairs, then Play.
    }
page-tienlen-tip-pass = { $kind ->
        [quad] You need a stronger bomb.
        [pair_run] You need a stronger bomb.
       *[other] { $twos ->
            [true] You need higher 2s, or a strong enough bomb.
           *[false] You need the same kind of play, only higher.
        }
    } When all pass, the last to play leads again.
page-tienlen-tip-locked-out = Four pairs in a row may chop after a pass. Everyone with eight cards or more is asked, so nobody can tell who has them.
