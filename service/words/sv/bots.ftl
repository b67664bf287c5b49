level-random = Slump
level-random-summary = Gör vilket tillåtet drag som helst.
level-greedy = Girig
level-greedy-summary = Lägger sina lägsta kort direkt. Andra bottar mäts mot den, så den ändras aldrig.
level-normal = Normal
level-normal-summary = Spelar efter bra tumregler.
level-hard = Svår
level-hard-summary = Minns korten och tänker framåt.
level-expert = Expert
level-expert-summary = Minns korten, tänker längre och planerar sina kommande drag noga.

called-bot = Bot { $level }
called-stand-in = Bot för { $name }
called-for-the-bot = { $name } (för boten)
called-deleted = { reserved-name-deleted }
called-banned = { reserved-name-banned }
