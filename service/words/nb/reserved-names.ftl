reserved-name-deleted = Slettet spiller
reserved-name-banned = Utestengt spiller
reserved-name-titles = administrator, systemadministrator, moderator
reserved-name-staff = Cardshed, personale, brukerstøtte, kundeservice, system, server, operatør
reserved-name-bot = bot
