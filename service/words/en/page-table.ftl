# The browser page: at the table. A prompt or a tip must fit in two or three lines of 40 letters.

## Cards and seats

# A card, for screen readers.
page-card =
    { $rank ->
        [J] jack
        [Q] queen
        [K] king
        [A] ace
       *[other] { $rank }
    } of { $suit ->
        [S] spades
        [C] clubs
        [D] diamonds
       *[H] hearts
    }
# A card or a pile of one rank that can be tapped, for screen readers.
page-choosable =
    { $card }{ $count ->
        [1] {""}
       *[other] , { $chosen } of { $count } chosen
    }{ $playable ->
        [true] , playable
       *[false] {""}
    }
page-hand =
    { $you ->
        [true] Your hand
       *[false] Hand
    }, { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
page-provisional = provisional
page-open-seat = Open seat
page-to-act = to move
page-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# As short as can be.
page-score = { $points } pt
# As short as can be. There are at most eight places.
page-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
page-hours-left = { $hours } h

## The top bar

page-connection =
    { $state ->
       *[live] Live
        [connecting] Connecting
        [reconnecting] Cut off
        [behind] Behind
        [ended] Over
    }
# $rounds is 0 if the game goes on until it is closed.
page-round =
    { $rounds ->
        [0] Round { $round }
        [1] One round
       *[other] Round { $round }/{ $rounds }
    }
page-rated = rated
page-preset = set deal

## During a round

page-play = Play
page-move-play = Play { $cards }
page-moves = Moves
page-hint = Hint
page-thinking = Working out a hint…
page-advice = Hint: { $move }.
page-sending = Your move is on its way…
page-cut-off = The connection is lost, so this may be out of date. Reconnecting…
page-behind = The game is further on than this.
page-jump = Jump to now
page-watching = You are watching.
page-finished-in = You finished { $place }.
page-waiting-for = Waiting for { $names }.
page-waiting-for-many = Waiting for { $count } players.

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
page-game-over = Game over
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
page-ready = ready
page-kept-for = kept for { $name }
page-seat-bot = Give seat { $number } to a bot
page-next-round = Next round
page-study = Study the round
page-rematch = Rematch
page-join-rematch = Join the rematch
page-watch-rematch = Watch the rematch

## Getting a seat

page-sit = Take a seat
page-return = Take back your seat
page-reserve = Reserve a seat
page-cancel-reservation = Give up your reservation
page-invite-needed = To play here, ask a player for the invite.
page-invite = Invite friends
page-share-table = Share the table
page-invite-link = Invite to play
page-watch-link = Link for watching
page-local-only = These links work only on this computer. For friends, start the server with --host 0.0.0.0 and open its network address.

## What asks first

page-start-question = Start without the others?
page-start-with-bots = Start with bots
page-start-with-bots-warning = Bots take the open seats, and the cards are dealt.
page-start-without = Start as we are
page-start-without-warning = The open seats are taken away for good, and the cards are dealt.
page-leave = Leave the table
page-leave-question = Leave the table?
page-leave-seat = Your seat opens for someone else. The points that you have won stay yours.
page-leave-round = A bot plays your cards, and its result counts as yours. You can take your seat back while the round lasts.
page-leave-rated = A bot plays your cards. If you still hold cards and are not back by the end, you come last. Once everyone has left, nobody can come back.
page-leave-tournament = A bot plays your cards. If you are not back when the table ends, you are last at it, and are paused in the tournament.
page-remove = Remove { $name }
page-remove-question = Remove { $name }?
page-remove-person = They lose their seat, and need a new invite to come back. The invite that you have shared stops working.
page-remove-bot = The seat opens for someone else.
page-end = End the game
page-end-question = End the game?
page-end-warning = The game ends for everyone. A round that is being played gives no points.
page-hurry = Hurry them
page-hurry-question = Ask them to hurry?
page-hurry-warning = Those you are waiting for get at least a minute. If they do nothing, the table goes on without them.

## The menu

page-menu = Table menu
page-this-table = This table
page-study-any = Study a round
page-history = Latest moves, newest first
page-pace = Pace of the cards
page-pace-relaxed = Relaxed
page-pace-normal = Normal
page-pace-brisk = Brisk
page-pace-instant = Instant
page-sound = Sound on your turn
page-buzz = Buzz on your turn
page-tips = Tips for beginners

## Chat

page-chat = Chat
page-chat-button =
    { $unread ->
        [0] Chat
       *[other] Chat, { $unread } unread
    }
page-message = Message
page-send = Send
page-said = { $name }: { $text }

## The rules

page-rules = Rules
page-how-to-play = How to play { $game }
page-at-this-table = At this table
page-house-rule = { $rule }: { $choice }
page-rules-come-first = Where these differ from the rules below, these count.
page-no-house-rules = There are no house rules.
page-rules-aim = The aim
page-rules-turn = A turn
