# The browser page: the table while no round is being played.

## Before, between and after the rounds

page-gather = Gather round
page-finding = Looking for players
page-bots-come = Bots take the open seats in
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

## What asks first

page-start-question = Start without the others?
page-start-with-bots = Start with bots
page-start-with-bots-warning = Bots take the open seats, and the cards are dealt.
page-start-without = Start as we are
page-start-without-warning = The open seats are taken away for good, and the cards are dealt.
