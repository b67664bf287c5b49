# The levels of the bots. A level is followed by verbs, as in "Hard bot wins", and must still read as a name.

level-random = Random
level-random-summary = Makes any legal move.
level-greedy = Greedy
level-greedy-summary = Sheds its lowest cards at once. Other bots are measured against it, so it never changes.
level-normal = Normal
level-normal-summary = Plays by good rules of thumb.
level-hard = Hard
level-hard-summary = Remembers the cards and thinks ahead.
level-expert = Expert
level-expert-summary = Remembers the cards, thinks longer and plans its own later moves with care.

called-bot = { $level } bot
called-stand-in = Bot for { $name }
called-for-the-bot = { $name } (for the bot)
called-deleted = { reserved-name-deleted }
called-banned = { reserved-name-banned }
