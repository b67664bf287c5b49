page-tournament-set-up = Ordna en turnering
page-tournament-in-club = För { $club }
page-tournament-name = Namn
page-tournament-usual-name = Turnering i { $game }
page-tournament-game = Spel
page-tournament-format = Spelform
page-tournament-format-name =
    { $format ->
        [rotation] Alla möter alla
        [knockout] Utslagning
       *[swiss] Schweizersystem
    }
page-tournament-format-summary =
    { $format ->
        [rotation] Alla spelar varje rond, och möter varandra ungefär lika ofta.
        [knockout] Den bättre halvan av varje bord går vidare, tills ett bord spelar final.
       *[swiss] Alla spelar varje rond, mot andra med ungefär samma resultat.
    }
page-tournament-i-play = Jag spelar också
page-tournament-more = Bord och tider
page-tournament-seats = Högst per bord
page-tournament-stages = Ronder
page-tournament-enough-stages = Så många som behövs
page-tournament-rounds = Vid varje bord
page-tournament-between = Mellan ronderna
page-tournament-until-i-say = Tills jag går vidare
page-tournament-starts-at = Starttid
page-tournament-starts-at-summary = Lämna tomt för att starta när alla har kommit.
page-tournament-public-summary = Den visas på första sidan, och vem som helst kan anmäla sig.

page-tournament-about = Om turneringen
page-tournament-all-yours = Alla dina turneringar
page-tournament-none-yours = Du har inte ordnat eller varit med i någon turnering än.
page-tournament-terms = { terminal-tournament-terms }
page-tournament-clock = Ett drag får ta { $time }.
page-tournament-organised-by = Arrangör är { $name }.
page-tournament-stage = { terminal-tournament-stage }
page-tournament-final = { terminal-tournament-final }
page-tournament-entrant-count = { terminal-tournament-entrants }
page-tournament-invite = Bjud in
page-tournament-share = Länkar och storbild

page-tournament-awaits-entrants = { terminal-tournament-awaits-entrants }
page-tournament-awaits-organiser = { terminal-tournament-awaits-organiser }
page-tournament-awaits-tables = { terminal-tournament-awaits-tables }
page-tournament-begins-at = { terminal-tournament-begins-at }
page-tournament-awaits-you =
    { $first ->
        [true] Starta när alla har anmält sig.
       *[false] Alla väntar på att du startar nästa rond.
    }
page-tournament-begins-in =
    { $first ->
        [true] Den börjar om
       *[false] Nästa rond börjar om
    }
page-tournament-seating-now = Borden lottas nu.
page-tournament-ended = { terminal-tournament-ended }
page-tournament-winners = { terminal-tournament-winners }

page-tournament-enter = Anmäl dig
page-tournament-pause = Ta paus
page-tournament-pause-question = Ta paus?
page-tournament-pause-warning = Du är utslagen om en rond börjar innan du är tillbaka.
page-tournament-come-back = Kom tillbaka
page-tournament-you-are-in =
    { $slow ->
        [true] Du är med. Ditt bord finns här när det är klart.
       *[false] Du är med. Ha sidan öppen, så tar den dig till ditt bord.
    }
page-tournament-you-paused =
    { $knockout ->
        [true] Du pausar, och är utslagen om en rond börjar utan dig.
       *[false] Du pausar och får inget nytt bord förrän du kommer tillbaka.
    }
page-tournament-your-table = { terminal-tournament-your-table }
page-tournament-play-off = { terminal-tournament-play-off }
page-tournament-your-bye = { terminal-tournament-your-bye }
page-tournament-late = { terminal-tournament-late }
page-tournament-you-out = { terminal-tournament-you-out }
page-tournament-you-removed = { terminal-tournament-you-removed }
page-tournament-your-rank = { terminal-tournament-your-rank }
page-tournament-announcement = { terminal-tournament-announcement }
page-tournament-announcements = Från arrangören
page-tournament-earlier = Tidigare
page-tournament-call =
    { $state ->
        [ready] Ditt bord är klart
        [turn] Din tur vid ditt bord
        [lost] En bot spelar dina kort
       *[playing] Ditt bord spelar
    }
page-tournament-to-table = Till bordet
page-tournament-to-standings = Till ställningen
page-tournament-standings-follow = Ställningen visas strax.
page-tournament-stay = Stanna här

page-tournament-entrants = Deltagare
page-tournament-standings = Ställning
page-tournament-final-standings = Slutställning
page-tournament-rank = Plats
page-tournament-score = { terminal-tournament-column-score }
page-tournament-points = Poäng
page-tournament-opponents = Motstånd
page-tournament-played = { terminal-tournament-column-played }
page-tournament-wins = Vunna
page-tournament-remark = { terminal-tournament-remark }
page-tournament-score-help =
    Ett bord ger från 0 för den som kommer sist till 1 för den som vinner. { $knockout ->
        [true] Först räknas hur långt man når, sedan resultatet, kortens poäng och motståndarnas snitt.
       *[false] Vid lika resultat avgör kortens poäng, och sedan motståndarnas snitt.
    }
page-tournament-show-all = Visa alla { $count }
page-tournament-previous = Föregående
page-tournament-next = Nästa
page-tournament-download = Ladda ner som CSV
page-tournament-tables = Bord
page-tournament-tables-help = Välj ett bord för att titta på, eller se hur det gick.
page-tournament-which-stage = Visa
page-tournament-table =
    { $playoff ->
        [true] Särspel { $table }
       *[false] Bord { $table }
    }
page-tournament-table-state =
    { $playing ->
        [true] spelar
       *[false] slut
    }

page-tournament-organising = Som arrangör
page-tournament-start =
    { $first ->
        [true] Starta turneringen
       *[false] Starta nästa rond
    }
page-tournament-start-question =
    { $first ->
        [true] Starta turneringen nu?
       *[false] Starta nästa rond nu?
    }
page-tournament-start-warning =
    { $knockout ->
        [true] Korten delas ut direkt. Den som pausar är utslagen, och ingen kan anmäla sig senare.
       *[false] Korten delas ut direkt. Den som anmäler sig senare eller pausar missar ronden.
    }
page-tournament-announce = Meddela alla
page-tournament-message = Meddelande till alla deltagare
page-tournament-tell-all = Skicka till alla
page-tournament-add-bot = Lägg till en bot
page-tournament-cut-short = Bryt ronden
page-tournament-cut-short-question =
    { $last ->
        [true] Bryta sista ronden och avsluta turneringen?
       *[false] Bryta ronden och starta nästa?
    }
page-tournament-cut-short-warning = { terminal-tournament-warn-cut }
page-tournament-close = Avsluta turneringen
page-tournament-close-question = Avsluta turneringen?
page-tournament-close-warning = { terminal-tournament-warn-close }
page-tournament-remove-person = Deltagaren förlorar sin plats men behåller sina resultat. Inbjudan byts ut, så länken och QR-koden som du har delat slutar gälla.
page-tournament-remove-bot = Den spelar klart vid sitt bord, och får inget nytt.

page-tournament-big-screen = Storbild
page-tournament-big-screen-with-invite = Storbild med inbjudan
page-tournament-scan = Skanna och var med
page-tournament-members-scan = Medlemmar skannar här
page-tournament-show-invite = Visa inbjudan
page-tournament-hide-invite = Dölj inbjudan
page-tournament-full-screen = Helskärm
