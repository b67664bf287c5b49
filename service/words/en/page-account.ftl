# The browser page: a profile and the leaderboards.

## Your profile

page-a-player = Player
page-a-program = A bot that someone runs
# Follows the rating, which is a large number.
page-rating-of =
    { $games ->
        [one] ± { $deviation }, after { $games } match
       *[other] ± { $deviation }, after { $games } matches
    }
page-rating-chart =
    { $games ->
        [one] Your latest match took your rating from { $from } to { $to }.
       *[other] Your latest { $games } matches took your rating from { $from } to { $to }.
    }
page-unrated = Choose “{ page-play-now }” on the first page to get a rating.
page-stats = Rounds: { $rounds } · Won: { $wins } · Points: { $points }
page-not-played = No finished games yet.
page-results = Results
page-no-results = Your finished games will be listed here.
page-your-player = Name and devices
page-rename = Rename
page-this-device = This device
page-a-device = Another device
page-other-device = Play on another device
page-other-device-help = Scan this with the other device. Or open this site there, choose “{ page-sign-in }” and then “{ page-i-have-a-code }”, and type the code. It works once. Whoever uses it plays as you, so show it to nobody else.
page-code-if-signed-in = On a device where someone is signed in, choose “{ page-sign-in-with-code }” in their profile.
page-code-ended = This code has been used, or is out of date.
page-new-code = Make a new code
page-make-code = Make the code
page-save-code = Save as a file
page-recovery-about = There are no passwords here. A recovery code brings back your games and your rating on any device.
page-recovery-replaces = If you make a new one, your code from { $date } stops working.
page-recovery-keep = It is shown only now. Keep it away from this device, and show it to nobody. To use it, choose “{ page-sign-in }” and then “{ page-i-have-a-recovery-code }”.
page-recovery-made = You have a recovery code from { $date }.
page-no-recovery = You have no recovery code.
page-other-players = Play as someone else
page-sign-in-with-code = Sign in with a code
page-sign-out = Sign out
page-sign-out-question = Sign this device out?
page-sign-out-warning = It will need a new code to play as you again.
page-sign-out-last = This is your only device, so you will never get back to your games and your rating.
page-sign-out-needs-recovery = This is your only device, so you will need your recovery code to come back.
page-sign-out-ends-recovery = It made your recovery code, so that stops working too. Make a new one afterwards.
page-delete = Delete my player
page-delete-question = Delete your player?
page-delete-warning = You lose your seats and your rating. Your chat is removed, and your name is taken out of every game that you have played. This cannot be undone.

## Leaderboards

page-who-is-ranked = Show
page-people = People
page-bots = Bots
page-game-count =
    { $games ->
        [one] { $games } match
       *[other] { $games } matches
    }
page-fixed-rating = Fixed rating
page-no-leaders = Nobody is on this board yet.
page-leaders-help = Only matches from “{ page-play-now }” are rated. A player is listed once their rating has settled, or after { $matches } matches.
page-until-listed =
    { $count ->
        [one] One more match puts you on the leaderboard.
       *[other] You are on the leaderboard after at most { $count } more matches.
    }
## All your games, or a club's

page-no-games = There are no games here yet.

## Signing in with a code

page-code = Code
page-code-help = On the device where you already play, open your profile and choose “{ page-other-device }”. A recovery code works here too.
page-recovery-code-help = Type the recovery code that you saved.
page-own-code-only = Use only a code that you made yourself.
page-replace-question = Stop playing as { $name }?
page-replaces-player = You become the player who made the code, and the games and rating of { $name } do not come along. You can switch back in your profile, but only in this browser.
page-switch = Switch player
