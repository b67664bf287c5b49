# The browser page: its first screen, and what every screen shares.
# The narrowest screen is 320 pixels wide, so keep buttons to a word or two.

## Everywhere

page-loading = Shuffling…
page-close = Close
page-dismiss = Dismiss
page-cancel = Cancel
page-continue = Continue
page-go-back = Back
page-first-page = To the first page
page-show-more = Show more
page-language = Language
page-share = Share
page-copy = Copy
page-qr = QR code of the link
page-on = on
page-off = off

## When something goes wrong

page-cannot-open = This page cannot be opened
page-unreachable = The server cannot be reached.
page-back = That got no answer, but the server is back. Try again.
page-no-database = Finished games, results and rematches are unavailable for now. You can still play.
page-broken = Something went wrong in the page. Reload it to go on.
page-reload = A part of the page did not arrive. Reload it to go on.
page-work-failed = The server could not work this out.
page-no-such-game = This page does not know that game.

## Who you are

page-who = What should we call you?
page-your-name = Your name
page-name-needed = Type a name, so that the others know who you are.
page-sign-up-key = This server's sign-up key
page-sign-up-key-needed = This server is not open to all. Ask whoever runs it for the key.
page-sign-up-key-wrong = That is not the key.
page-name-reserved = { field-name-reserved }
page-i-have-a-code = I already play on another device
page-i-have-a-recovery-code = I have a recovery code
page-i-am-new = I am new here
page-sign-in = Sign in
page-play-as = Play as { $name }
page-not-signed-in = You are no longer signed in.
page-signed-out = You are no longer signed in as { $name }. This device was signed out, or the server has other data for now.
page-player-is-back = The server knows your earlier player { $name } again.
page-recovery-offer = Keep your player, even if you lose this device.
page-get-recovery-code = Get a recovery code

## The first page

# Looks for other people to play with.
page-play-now = Play now
page-with-friends = With friends
page-with-bots = Practise
page-your-games = Your games
page-live-tables = Live tables
page-no-tables = No public table is being played right now.
page-show-all = Show { $count }
page-all-games = All your games
page-open-replay = Open a replay file
page-api = API reference
page-your-turn = Your turn
page-your-turns =
    { $count ->
        [one] Your turn
       *[other] Your turn in { $count } games
    }
page-end-practice = It leaves this list.
page-hold-tournament = Hold a tournament
page-tournaments = Tournaments
page-has-ended = Ended
page-entrant-count =
    { $count ->
        [one] { $count } entrant
       *[other] { $count } entrants
    }
page-at-stage =
    { $stage ->
        [0] Not begun
       *[other] Stage { $stage }
    }
page-new-club = Start a club
page-your-clubs = Your clubs
page-member-count =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
page-replay = Replay
page-seat-kept = Your seat is kept
page-seats-open =
    { $count ->
        [one] { $count } seat open
       *[other] { $count } seats open
    }

## Your profile

page-profile = Your profile
page-recovery-code = Recovery code

## Leaderboards

page-leaderboards = Leaderboards
