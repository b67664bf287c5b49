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
page-clear-choice = Clear the choice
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
