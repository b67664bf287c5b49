# `cardshed club`. $club is a club's name, $name a member's, and $about a game's title or a tournament's name.

terminal-club-none = You are in no club. Join one with its link, or start one: cardshed club create NAME
terminal-club-which = Name one of your clubs, or give its id:
terminal-club-which-member = “{ $typed }” is not the name or id of one member. See them with: cardshed club members
terminal-club-not-a-link = That is not a club's link or id. A member gets the link with: cardshed club invite
terminal-club-not-a-game = That is a club's link. To join it: { $command }
terminal-club-created = You are the organiser of { $club }.
terminal-club-share = Others join by opening this link in a browser, or by giving it to cardshed club join:
terminal-club-joined = You are a member of { $club }. Find its tables with: cardshed club games
terminal-club-size =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
terminal-club-organiser = organiser
terminal-club-tables-found =
    { $count ->
        [0] No table has room now. Open one with: cardshed play tienlen --club { $id }
       *[other] To sit down, give a table's link to cardshed play.
    }
terminal-club-score = Score
terminal-club-no-standings = No game counts yet. A table needs two members, and must be opened with --club.
terminal-club-dealt = { $about }: the cards are dealt to { $names }.
terminal-club-turn = { $about }: waiting for { $names }.
terminal-club-stage = { $about }: stage { $stage } has begun.
terminal-club-won =
    { $shared ->
        [true] { $about }: { $names } share first place.
       *[false] { $about }: { $names } won.
    }
terminal-club-appointed = { $name } is an organiser.
terminal-club-revoked = { $name } is an ordinary member.
terminal-club-confirm-remove = Remove { $name }? The club's link will be replaced.
terminal-club-removed = { $name } is removed, and the old link no longer works.
terminal-club-renamed = The club is now called { $club }.
terminal-club-confirm-leave = Leave { $club }? You need its link to come back.
terminal-club-confirm-end = You are the last member, so { $club } will end for good. Leave it?
terminal-club-left = You have left { $club }.
