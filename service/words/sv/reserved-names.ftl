reserved-name-deleted = Raderad spelare
reserved-name-banned = Avstängd spelare
reserved-name-titles = administratör, systemadministratör, moderator
reserved-name-staff = Cardshed, personal, support, kundtjänst, system, server, operatör
reserved-name-bot = bot
