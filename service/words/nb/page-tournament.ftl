page-tournament = Turnering
page-tournament-enter = På denne siden kan du ikke melde deg på eller se en turnering. Kjør dette i en terminal for å spille:
page-tournament-watch = For å følge den uten å spille:
