# The browser page: the table while no round is being played.

## Before, between and after the rounds

page-gather = Gather round
page-finding = Looking for players
page-bots-come = Bots take the open seats in
page-time-left = Time left:
page-time-for-moves = Each move may take { $time }.
page-stop-waiting = Stop waiting
page-bots-instead = Practise instead
page-seats-to-fill =
    { $count ->
        [one] Waiting for one more player.
       *[other] Waiting for { $count } more players.
    }
page-you-are-hurried = The others are waiting for you.
page-round-over = Round { $round } is over
page-round-won =
    { $you ->
        [true] You win round { $round }
       *[false] { $name } wins round { $round }
    }
page-draw = It is a draw
page-game-won =
    { $count ->
        [1]
            { $you ->
                [true] You win!
               *[false] { $names } wins!
            }
       *[other] { $names } share the win!
    }
page-standings-after = Totals after { $rounds } rounds
page-round-result = round { $round }: { $place }, { $points }
page-you-forfeited = You left before the end, so you count after all who stayed.
page-all-forfeited = Everyone gave up, so the last to leave comes first.
page-only-result = The game has been deleted, and only its result is kept.
page-rating-change = Your rating: { $before } → { $after }
page-you = you
page-host = host
page-left = left
page-kept-for = kept for { $name }
page-seat-bot = Give seat { $number } to a bot
page-next-round = Next round
page-study = Study the round
page-rematch = Rematch
page-join-rematch = Join the rematch
page-watch-rematch = Watch the rematch
page-rematch-unrated = A rematch is not rated.
page-another-match = New match

## What asks first

page-start-question = Start without the others?
page-start-with-bots = Start with bots
page-start-with-bots-warning = Bots take the open seats, and the cards are dealt.
page-start-without = Start as we are
page-start-without-warning = The open seats are taken away for good, and the cards are dealt.
page-deal-now = Deal now
page-deal-now-warning = The cards are dealt to everyone, ready or not.
