# The browser page: a club.

## Starting and joining one

page-club = Club
page-club-about = A club's members find each other's tables and tournaments without links, and their games there count towards the season's table.
page-club-name = The club's name
page-club-name-needed = Give the club a name.
page-club-create = Start the club
page-club-join-help = To join a club that exists, open its link or scan its QR code.
page-club-invited = You are invited to a club
page-club-join = Join
page-club-join-as = Join as { $name }
page-club-members-only = For members only
page-club-ask-for-link = You are not in this club, or it has ended. Ask a member for its link.

## Tables and tournaments

page-club-tables = Tables
page-club-no-tables = No table is open. Open one, and the others see it here.
page-club-play = Play { $game }
page-club-all-games = All the club's games
page-club-events = Events
page-club-no-events = The club has held no tournament yet.

## The season

page-club-season = The season's table
page-club-game = Game
page-club-any-game = All
page-club-from = First day
page-club-to = Last day
page-club-no-standings = No game counts here yet. One does once it is over, if it was at a table of the club and two members played.
page-club-record = Played: { $played } · Won: { $wins } · Points: { $points }
page-club-score-help = The number on the right is the score. A game gives 1 for beating all the other members at the table, and a share of that for beating some.
page-club-save = Save as CSV

## Members

page-club-members = Members
page-club-invite = Invite to the club
page-club-link = Link for joining
page-club-link-help = Anyone who has the link can join.
page-club-replace = Replace the link
page-club-replace-question = Replace the link?
page-club-replace-warning = The old link and its QR code stop working. The members stay.
page-club-organiser = Organiser
page-club-manage = Manage { $name }
page-club-organisers-help = An organiser can rename the club, replace its link, and appoint or remove anyone, other organisers too.
page-club-appoint = Make an organiser
page-club-revoke = Make an ordinary member
page-club-step-down = Step down as organiser
page-club-remove = Remove from the club
page-club-remove-question = Remove { $name }?
page-club-remove-warning = They leave the season's table too. The club's link is replaced, so the old one stops working for everyone.
page-club-settings = The club
page-club-leave = Leave the club
page-club-leave-question = Leave { $club }?
page-club-leave-warning = You leave the season's table, and need the club's link to come back.
page-club-leave-organiser = { page-club-leave-warning } Whoever has been a member longest becomes the organiser.
page-club-leave-last = You are the last member, so the club ends for good.
