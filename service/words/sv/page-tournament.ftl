page-tournament = Turnering
page-tournament-enter = På den här sidan går det inte att anmäla sig till eller se en turnering. Kör detta i en terminal för att spela:
page-tournament-watch = För att följa den utan att spela:
