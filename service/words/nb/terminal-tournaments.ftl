terminal-tournament-terms =
    { $format ->
        [rotation] { $game }, alle møter alle,
        [knockout] { $game }, utslagsturnering,
       *[swiss] { $game }, sveitsersystem,
    } { $rounds ->
        [one] med én runde ved bord for høyst { $seats }.
       *[other] med { $rounds } runder ved bord for høyst { $seats }.
    }
terminal-tournament-clock =
    { $seconds ->
        [one] Et trekk kan ta { $seconds } sekund.
       *[other] Et trekk kan ta { $seconds } sekunder.
    }
terminal-tournament-entrants =
    { $count ->
        [0] Ingen har meldt seg på ennå.
        [one] Det er { $count } deltaker.
       *[other] Det er { $count } deltakere.
    }
terminal-tournament-entered = Påmeldt: { $names }.
terminal-tournament-stage =
    { $stages ->
        [0] Etappe { $stage }
       *[other] Etappe { $stage } av { $stages }
    }
terminal-tournament-final = Finalen
terminal-tournament-state =
    { $status ->
        [waiting] Den har ikke begynt.
        [finished] Den er over.
       *[playing] { $stage }.
    }
terminal-tournament-has-table = Du har et bord å spille ved.
terminal-tournament-found =
    { $count ->
        [0] Det er ingen turnering å vise. Lag en med: cardshed tournament create NAVN tienlen
       *[other] For å spille, gi turneringens id til cardshed tournament enter.
    }
terminal-tournament-table-over = Ferdig, med den beste først: { $names }.
terminal-tournament-no-tables = Det er ingen bord å vise.

terminal-tournament-awaits-entrants =
    { $ends ->
        [true] Venter til minst to deltakere kan spille. Hvis ingen kommer tilbake, slutter turneringen her.
       *[false] Venter til minst to deltakere kan spille.
    }
terminal-tournament-awaits-organiser =
    { $first ->
        [true] Venter på at { $name } starter turneringen.
       *[false] Venter på at { $name } starter neste etappe.
    }
terminal-tournament-type-start =
    { $first ->
        [true] Skriv start når alle har meldt seg på.
       *[false] Skriv start for å begynne neste etappe.
    }
terminal-tournament-begins-at =
    { $first ->
        [true] Den begynner { $date }.
       *[false] Neste etappe begynner { $date }.
    }
terminal-tournament-begins-in =
    { $seconds ->
        [0] Bordene settes opp nå.
        [one] Bordene settes opp om { $seconds } sekund.
       *[other] Bordene settes opp om { $seconds } sekunder.
    }
terminal-tournament-awaits-tables = Venter på at { $count } bord spiller ferdig.
terminal-tournament-awaits-table = Venter på bord { $table }, med { $names }.

terminal-tournament-standings-after = Stilling etter etappe { $stage }
terminal-tournament-column-score = Resultat
terminal-tournament-column-played = Spilt
terminal-tournament-remark =
    { $state ->
        [removed] fjernet
        [out] slått ut
        [table] ved bord { $table }
        [has_bye] står over
       *[paused] har pause
    }
terminal-tournament-ended =
    { $reason ->
        [closed] Arrangøren har avsluttet turneringen.
        [deserted] Turneringen er over, fordi færre enn to deltakere var igjen.
        [idle] Turneringen er over, fordi ingenting skjedde på for lenge.
        [too_long] Turneringen er over, fordi arrangøren har nådd serverens grense for et døgn.
       *[played_out] Turneringen er over.
    }
terminal-tournament-winners =
    { $count ->
        [1] Vinneren er { $names }.
       *[other] { $names } deler førsteplassen.
    }
terminal-tournament-your-rank = Du ender på plass { $rank }.
terminal-standings-saved = Stillingen ligger i { $file }.

terminal-tournament-your-table = Du spiller ved bord { $table }.
terminal-tournament-play-off = Dere står likt om en plass i neste etappe, så én runde til avgjør hvem som går videre.
terminal-tournament-your-bye = Du står over denne etappen, noe som gir et halvt poeng.
terminal-tournament-late =
    { $last ->
        [true] Siste etappe har begynt uten deg, så du får kanskje ikke noe bord.
       *[false] Etappen har begynt uten deg. Du får et bord i neste.
    }
terminal-tournament-you-out = Du er slått ut.
terminal-tournament-you-removed = Du er fjernet fra turneringen.
terminal-tournament-you-paused =
    { $knockout ->
        [true] Du har pause, og er ute hvis en etappe begynner uten deg. Skriv back for å spille videre.
       *[false] Du har pause og får ikke noe nytt bord. Skriv back for å spille videre.
    }
terminal-tournament-you-back = Du er med i turneringen igjen.
terminal-tournament-announcement = Arrangøren: { $text }
terminal-tournament-warn-leave = Hvis du forlater bordet, kommer du sist ved det, selv om du har spilt det siste kortet. Skriv leave igjen for å gjøre det.
terminal-tournament-seat-lost =
    { $may_return ->
        [true] Du har ingen plass nå, og kommer sist ved bordet hvis du ikke tar den tilbake før slutten. Trykk Enter for å gjøre det.
       *[false] Du har ingen plass nå og kommer sist ved bordet, siden ingen andre mennesker er igjen der.
    }
terminal-tournament-not-here = I en turnering finnes ikke { $typed }.
terminal-tournament-no-table =
    { $organises ->
        [true] Du sitter ikke ved noe bord nå. Skriv announce og en melding for å nå alle, eller help.
       *[false] Du sitter ikke ved noe bord nå. Skriv help for å se hva du kan gjøre.
    }

terminal-tournament-gone =
    { $how ->
        [slow] Du er fortsatt med, og klokken din går når det er din tur.
        [unheard] Serveren fikk ikke vite at du har gått, så du kan likevel få et bord.
       *[paused]
            { $knockout ->
                [true] Du har pause, og er ute hvis en etappe begynner uten deg.
               *[false] Du har pause og får ikke noe nytt bord før du kommer tilbake.
            }
    }
terminal-tournament-seat-kept = Bordet ditt spiller videre. Hvis klokken tar plassen din og du ikke er tilbake før slutten, kommer du sist.
terminal-tournament-way-back = For å komme tilbake: { $command }
terminal-tournament-may-watch = For å følge den: { $command }

terminal-tournament-share = Deltakerne åpner denne lenken i en nettleser, eller gir den til cardshed tournament enter:
terminal-tournament-next-steps =
    For å spille i den og lede den: { $enter }
    For å lede den uten å spille: { $run }
terminal-tournament-warn-close = Da avsluttes turneringen for alle, og en etappe som ikke er ferdig, teller ikke for noen.
terminal-tournament-warn-cut = Bordene som fortsatt spiller, stenges og teller med rundene de har spilt ferdig. Et bord uten noen ferdig runde ender uavgjort.
terminal-tournament-again = Skriv { $typed } igjen for å gjøre det.
terminal-tournament-confirm-close = Avslutte { $name }?
terminal-tournament-announced = Deltakerne har fått beskjeden.
terminal-tournament-removed = { $name } er fjernet.
terminal-tournament-link-replaced = Den gamle lenken slipper ikke inn noen nye.
terminal-tournament-nobody-called = Ingen deltaker heter «{ $name }». Oppgi hele navnet, slik det står i stillingen.
terminal-tournament-namesakes = Flere deltakere heter det. Oppgi en id i stedet, i stillingens rekkefølge: { $ids }.
terminal-tournament-not-yourself = Du kan ikke fjerne deg selv. Bruk pause for å stå over.
terminal-tournament-no-such-level = En bots nivå er { $levels }.

terminal-tournament-today = i dag
terminal-tournament-tomorrow = i morgen
terminal-tournament-unclear-time = Oppgi et tidspunkt som 19:30, "i morgen 19.00", "fredag 19:00", "2027-03-05 19:00" eller "om 10m".
terminal-tournament-past-time = { $date } har allerede vært.
terminal-tournament-other-link =
    { $kind ->
        [game] Det er en lenke til et spill. Gi den til cardshed play eller cardshed watch.
        [club] Det er en lenke til en klubb. For å se turneringene, gi den til cardshed tournament list --club.
       *[tournament] Oppgi en turnerings id eller lenke.
    }
terminal-tournament-bot-flag = Det er en lenke til en turnering. Gi den til --tournament.

terminal-tournament-help-table =
    { "" }  Enter      gjør ditt eneste trekk, eller gjør deg klar til neste runde
    { "" }  moves      vis de lovlige trekkene dine
    { "" }  table      vis bordet igjen
    { "" }  rules      forklar husreglene
    { "" }  say hello  skriv i bordets chat
    { "" }  leave      gi fra deg plassen, og kom sist ved bordet
terminal-tournament-help =
    I turneringen:
    { "" }  standings  vis stillingen
    { "" }  tables     vis etappens bord, med lenker for å se på
    { "" }  link       vis lenken som andre melder seg på med
terminal-tournament-help-entrant =
    { "" }  pause      stå over de neste etappene
    { "" }  back       kom tilbake etter en pause, eller ta plassen tilbake
    { "" }  quit       slutt for nå, { $slow ->
        [true] men bli i turneringen
       *[false] og ha pause til du kommer tilbake
    }
terminal-tournament-help-organiser =
    Som arrangør:
    { "" }  start         begynn neste etappe nå
    { "" }  cut short     steng bordene som fortsatt spiller, og gå videre
    { "" }  announce TEXT si noe til alle deltakerne
    { "" }  bot hard      meld på en bot på det nivået
    { "" }  remove NAME   fjern noen fra turneringen
    { "" }  close         avslutt turneringen med etappene som er spilt
