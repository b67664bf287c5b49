# What no player may be called. Accents are ignored, so list nothing that is a person's name without them.

reserved-name-deleted = Deleted player
reserved-name-banned = Banned player
# Refused as a word anywhere in a name. Commas part them.
reserved-name-titles = admin, admins, administrator, sysadmin, sysop, moderator
# Refused only as the whole of a name.
reserved-name-staff = Cardshed, staff, support, system, server, operator, official, Cardshed team, support team, team Cardshed
# Refused before or after the name of a level.
reserved-name-bot = bot
