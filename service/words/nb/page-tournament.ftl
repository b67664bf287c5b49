page-tournament-set-up = Hold en turnering
page-tournament-in-club = For { $club }
page-tournament-name = Navn
page-tournament-usual-name = Turnering i { $game }
page-tournament-game = Spill
page-tournament-format = Spilleform
page-tournament-format-name =
    { $format ->
        [rotation] Alle møter alle
        [knockout] Utslag
       *[swiss] Sveitsersystem
    }
page-tournament-format-summary =
    { $format ->
        [rotation] Alle spiller hver etappe, og møter hverandre omtrent like ofte.
        [knockout] Den beste halvdelen av hvert bord går videre, til ett bord spiller finalen.
       *[swiss] Alle spiller hver etappe, mot andre med omtrent samme resultat.
    }
page-tournament-i-play = Jeg spiller også
page-tournament-more = Bord og tider
page-tournament-seats = Høyst per bord
page-tournament-stages = Etapper
page-tournament-enough-stages = Så mange som trengs
page-tournament-rounds = Ved hvert bord
page-tournament-between = Mellom etappene
page-tournament-until-i-say = Til jeg går videre
page-tournament-starts-at = Starttid
page-tournament-starts-at-summary = La det stå tomt for å starte når alle har kommet.
page-tournament-public-summary = Den vises på forsiden, og alle kan melde seg på.

page-tournament-about = Om turneringen
page-tournament-all-yours = Alle dine turneringer
page-tournament-none-yours = Du har ikke arrangert eller vært med i noen turnering ennå.
page-tournament-terms = { terminal-tournament-terms }
page-tournament-clock = Et trekk kan ta { $time }.
page-tournament-organised-by = Arrangør er { $name }.
page-tournament-stage = { terminal-tournament-stage }
page-tournament-final = { terminal-tournament-final }
page-tournament-entrant-count = { terminal-tournament-entrants }
page-tournament-invite = Inviter
page-tournament-share = Lenker og storskjerm

page-tournament-awaits-entrants = { terminal-tournament-awaits-entrants }
page-tournament-awaits-organiser = { terminal-tournament-awaits-organiser }
page-tournament-awaits-tables = { terminal-tournament-awaits-tables }
page-tournament-begins-at = { terminal-tournament-begins-at }
page-tournament-awaits-you =
    { $first ->
        [true] Start når alle har meldt seg på.
       *[false] Alle venter på at du starter neste etappe.
    }
page-tournament-begins-in =
    { $first ->
        [true] Den begynner om
       *[false] Neste etappe begynner om
    }
page-tournament-seating-now = Bordene settes opp nå.
page-tournament-ended = { terminal-tournament-ended }
page-tournament-winners = { terminal-tournament-winners }

page-tournament-enter = Meld deg på
page-tournament-pause = Ta pause
page-tournament-pause-question = Ta pause?
page-tournament-pause-warning = Du er slått ut hvis en etappe begynner før du er tilbake.
page-tournament-come-back = Kom tilbake
page-tournament-you-are-in =
    { $slow ->
        [true] Du er med. Bordet ditt står her når det er klart.
       *[false] Du er med. Ha siden åpen, så tar den deg til bordet ditt.
    }
page-tournament-you-paused =
    { $knockout ->
        [true] Du har pause, og er ute hvis en etappe begynner uten deg.
       *[false] Du har pause og får ikke noe nytt bord før du kommer tilbake.
    }
page-tournament-your-table = { terminal-tournament-your-table }
page-tournament-play-off = { terminal-tournament-play-off }
page-tournament-your-bye = { terminal-tournament-your-bye }
page-tournament-late = { terminal-tournament-late }
page-tournament-you-out = { terminal-tournament-you-out }
page-tournament-you-removed = { terminal-tournament-you-removed }
page-tournament-your-rank = { terminal-tournament-your-rank }
page-tournament-announcement = { terminal-tournament-announcement }
page-tournament-announcements = Fra arrangøren
page-tournament-earlier = Tidligere
page-tournament-call =
    { $state ->
        [ready] Bordet ditt er klart
        [turn] Din tur ved bordet ditt
        [lost] En bot spiller kortene dine
       *[playing] Bordet ditt spiller
    }
page-tournament-to-table = Til bordet
page-tournament-to-standings = Til stillingen
page-tournament-standings-follow = Stillingen vises straks.
page-tournament-stay = Bli her

page-tournament-entrants = Deltakere
page-tournament-standings = Stilling
page-tournament-final-standings = Sluttstilling
page-tournament-rank = Plass
page-tournament-score = { terminal-tournament-column-score }
page-tournament-points = Poeng
page-tournament-opponents = Motstand
page-tournament-played = { terminal-tournament-column-played }
page-tournament-wins = Vunnet
page-tournament-remark = { terminal-tournament-remark }
page-tournament-score-help =
    Et bord gir fra 0 for sisteplass til 1 for førsteplass. { $knockout ->
        [true] Først teller hvor langt man kommer, så resultatet, kortenes poeng og motstandernes snitt.
       *[false] Ved likt resultat avgjør kortenes poeng, og så motstandernes snitt.
    }
page-tournament-show-all = Vis alle { $count }
page-tournament-previous = Forrige
page-tournament-next = Neste
page-tournament-download = Last ned som CSV
page-tournament-tables = Bord
page-tournament-tables-help = Velg et bord for å se på, eller se hvordan det gikk.
page-tournament-which-stage = Vis
page-tournament-table =
    { $playoff ->
        [true] Omspill { $table }
       *[false] Bord { $table }
    }
page-tournament-table-state =
    { $playing ->
        [true] spiller
       *[false] ferdig
    }

page-tournament-organising = Som arrangør
page-tournament-start =
    { $first ->
        [true] Start turneringen
       *[false] Start neste etappe
    }
page-tournament-start-question =
    { $first ->
        [true] Starte turneringen nå?
       *[false] Starte neste etappe nå?
    }
page-tournament-start-warning =
    { $knockout ->
        [true] Kortene deles ut med en gang. Den som har pause, er ute, og ingen kan melde seg på senere.
       *[false] Kortene deles ut med en gang. Den som melder seg på senere eller har pause, mister etappen.
    }
page-tournament-announce = Gi beskjed
page-tournament-message = Beskjed til alle deltakerne
page-tournament-tell-all = Send til alle
page-tournament-add-bot = Legg til en bot
page-tournament-cut-short = Avbryt etappen
page-tournament-cut-short-question =
    { $last ->
        [true] Avbryte siste etappe og avslutte turneringen?
       *[false] Avbryte etappen og starte neste?
    }
page-tournament-cut-short-warning = { terminal-tournament-warn-cut }
page-tournament-close = Avslutt turneringen
page-tournament-close-question = Avslutte turneringen?
page-tournament-close-warning = { terminal-tournament-warn-close }
page-tournament-remove-person = Deltakeren mister plassen, men beholder resultatene. Invitasjonen byttes ut, så lenken og QR-koden du har delt, slutter å virke.
page-tournament-remove-bot = Den spiller ferdig ved bordet sitt, og får ikke noe nytt.

page-tournament-big-screen = Storskjerm
page-tournament-big-screen-with-invite = Storskjerm med invitasjon
page-tournament-scan = Skann og bli med
page-tournament-members-scan = Medlemmer skanner her
page-tournament-show-invite = Vis invitasjonen
page-tournament-hide-invite = Skjul invitasjonen
page-tournament-full-screen = Fullskjerm
