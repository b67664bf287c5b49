terminal-tournament-terms =
    { $format ->
        [rotation] { $game }, alla möter alla,
        [knockout] { $game }, utslagsturnering,
       *[swiss] { $game }, schweizersystem,
    } { $rounds ->
        [one] med en omgång vid bord för högst { $seats }.
       *[other] med { $rounds } omgångar vid bord för högst { $seats }.
    }
terminal-tournament-clock =
    { $seconds ->
        [one] Ett drag får ta { $seconds } sekund.
       *[other] Ett drag får ta { $seconds } sekunder.
    }
terminal-tournament-entrants =
    { $count ->
        [0] Ingen har anmält sig än.
        [one] Det är { $count } deltagare.
       *[other] Det är { $count } deltagare.
    }
terminal-tournament-entered = Anmälda: { $names }.
terminal-tournament-stage =
    { $stages ->
        [0] Rond { $stage }
       *[other] Rond { $stage } av { $stages }
    }
terminal-tournament-final = Finalen
terminal-tournament-state =
    { $status ->
        [waiting] Den har inte börjat.
        [finished] Den är slut.
       *[playing] { $stage }.
    }
terminal-tournament-has-table = Du har ett bord att spela vid.
terminal-tournament-found =
    { $count ->
        [0] Det finns ingen turnering att visa. Skapa en med: cardshed tournament create NAMN tienlen
       *[other] För att spela, ge turneringens id till cardshed tournament enter.
    }
terminal-tournament-table-over = Slut, med den bästa först: { $names }.
terminal-tournament-no-tables = Det finns inga bord att visa.

terminal-tournament-awaits-entrants =
    { $ends ->
        [true] Väntar tills minst två deltagare kan spela. Om ingen kommer tillbaka slutar turneringen här.
       *[false] Väntar tills minst två deltagare kan spela.
    }
terminal-tournament-awaits-organiser =
    { $first ->
        [true] Väntar på att { $name } startar turneringen.
       *[false] Väntar på att { $name } startar nästa rond.
    }
terminal-tournament-type-start =
    { $first ->
        [true] Skriv start när alla har anmält sig.
       *[false] Skriv start för att börja nästa rond.
    }
terminal-tournament-begins-at =
    { $first ->
        [true] Den börjar { $date }.
       *[false] Nästa rond börjar { $date }.
    }
terminal-tournament-begins-in =
    { $seconds ->
        [0] Borden lottas nu.
        [one] Borden lottas om { $seconds } sekund.
       *[other] Borden lottas om { $seconds } sekunder.
    }
terminal-tournament-awaits-tables = Väntar på att { $count } bord spelar klart.
terminal-tournament-awaits-table = Väntar på bord { $table }, med { $names }.

terminal-tournament-standings-after = Ställning efter rond { $stage }
terminal-tournament-column-score = Resultat
terminal-tournament-column-played = Spelade
terminal-tournament-remark =
    { $state ->
        [removed] borttagen
        [out] utslagen
        [table] vid bord { $table }
        [has_bye] står över
       *[paused] pausar
    }
terminal-tournament-ended =
    { $reason ->
        [closed] Arrangören har avslutat turneringen.
        [deserted] Turneringen är slut, eftersom färre än två deltagare var kvar.
        [idle] Turneringen är slut, eftersom inget hände på för länge.
        [too_long] Turneringen är slut, eftersom arrangören har nått serverns gräns för ett dygn.
       *[played_out] Turneringen är slut.
    }
terminal-tournament-winners =
    { $count ->
        [1] Vinnare är { $names }.
       *[other] { $names } delar förstaplatsen.
    }
terminal-tournament-your-rank = Du slutar på plats { $rank }.
terminal-standings-saved = Ställningen finns i { $file }.

terminal-tournament-your-table = Du spelar vid bord { $table }.
terminal-tournament-play-off = Ni ligger lika om en plats i nästa rond, så en omgång till avgör vem som går vidare.
terminal-tournament-your-bye = Du står över den här ronden, vilket ger en halv poäng.
terminal-tournament-late =
    { $last ->
        [true] Sista ronden har börjat utan dig, så du får kanske inget bord.
       *[false] Ronden har börjat utan dig. Du får ett bord i nästa.
    }
terminal-tournament-you-out = Du är utslagen.
terminal-tournament-you-removed = Du har tagits bort från turneringen.
terminal-tournament-you-paused =
    { $knockout ->
        [true] Du pausar, och är utslagen om en rond börjar utan dig. Skriv back för att spela vidare.
       *[false] Du pausar och får inget nytt bord. Skriv back för att spela vidare.
    }
terminal-tournament-you-back = Du är med i turneringen igen.
terminal-tournament-announcement = Arrangören: { $text }
terminal-tournament-warn-leave = Om du lämnar bordet kommer du sist vid det, även om du har spelat ditt sista kort. Skriv leave igen för att göra det.
terminal-tournament-seat-lost =
    { $may_return ->
        [true] Du har ingen plats nu, och kommer sist vid bordet om du inte tar tillbaka den före slutet. Tryck Enter för att göra det.
       *[false] Du har ingen plats nu och kommer sist vid bordet, eftersom ingen annan människa är kvar där.
    }
terminal-tournament-not-here = I en turnering finns inte { $typed }.
terminal-tournament-no-table =
    { $organises ->
        [true] Du sitter inte vid något bord nu. Skriv announce och ett meddelande för att nå alla, eller help.
       *[false] Du sitter inte vid något bord nu. Skriv help för att se vad du kan göra.
    }

terminal-tournament-gone =
    { $how ->
        [slow] Du är fortfarande med, och din klocka går när det är din tur.
        [unheard] Servern fick inte veta att du har gått, så du kan ändå få ett bord.
       *[paused]
            { $knockout ->
                [true] Du pausar, och är utslagen om en rond börjar utan dig.
               *[false] Du pausar och får inget nytt bord förrän du kommer tillbaka.
            }
    }
terminal-tournament-seat-kept = Ditt bord spelar vidare. Om klockan tar din plats och du inte är tillbaka före slutet kommer du sist.
terminal-tournament-way-back = För att komma tillbaka: { $command }
terminal-tournament-may-watch = För att följa den: { $command }

terminal-tournament-share = Deltagarna öppnar den här länken i en webbläsare, eller ger den till cardshed tournament enter:
terminal-tournament-next-steps =
    För att spela i den och leda den: { $enter }
    För att leda den utan att spela: { $run }
terminal-tournament-warn-close = Då avslutas turneringen för alla, och en rond som inte är klar räknas inte för någon.
terminal-tournament-warn-cut = Borden som fortfarande spelar stängs, och räknas med de omgångar som de har spelat klart. Ett bord utan någon färdig omgång slutar oavgjort.
terminal-tournament-again = Skriv { $typed } igen för att göra det.
terminal-tournament-confirm-close = Avsluta { $name }?
terminal-tournament-announced = Deltagarna har fått meddelandet.
terminal-tournament-removed = { $name } har tagits bort.
terminal-tournament-link-replaced = Den gamla länken släpper inte in någon ny.
terminal-tournament-nobody-called = Ingen deltagare heter ”{ $name }”. Ange hela namnet, som det står i ställningen.
terminal-tournament-namesakes = Flera deltagare heter så. Ange ett id i stället, i ställningens ordning: { $ids }.
terminal-tournament-not-yourself = Du kan inte ta bort dig själv. Använd pause för att stå över.
terminal-tournament-no-such-level = En bots nivå är { $levels }.

terminal-tournament-today = i dag
terminal-tournament-tomorrow = i morgon
terminal-tournament-unclear-time = Ange en tid som 19:30, "i morgon 19.00", "fredag 19:00", "2027-03-05 19:00" eller "om 10m".
terminal-tournament-past-time = { $date } har redan varit.
terminal-tournament-other-link =
    { $kind ->
        [game] Det är en länk till ett parti. Ge den till cardshed play eller cardshed watch.
        [club] Det är en länk till en klubb. För att se dess turneringar, ge den till cardshed tournament list --club.
       *[tournament] Ange en turnerings id eller länk.
    }
terminal-tournament-bot-flag = Det är en länk till en turnering. Ge den till --tournament.

terminal-tournament-help-table =
    { "" }  Enter      gör ditt enda drag, eller gör dig redo för nästa omgång
    { "" }  moves      visa dina tillåtna drag
    { "" }  table      visa bordet igen
    { "" }  rules      förklara husreglerna
    { "" }  say hello  skriv i bordets chatt
    { "" }  leave      lämna din plats, och kom sist vid bordet
terminal-tournament-help =
    I turneringen:
    { "" }  standings  visa ställningen
    { "" }  tables     visa rondens bord, med länkar för att titta på
    { "" }  link       visa länken som andra anmäler sig med
terminal-tournament-help-entrant =
    { "" }  pause      stå över kommande ronder
    { "" }  back       kom tillbaka efter en paus, eller ta tillbaka din plats
    { "" }  quit       sluta för nu, { $slow ->
        [true] men var kvar i turneringen
       *[false] och pausa tills du kommer tillbaka
    }
terminal-tournament-help-organiser =
    Som arrangör:
    { "" }  start         börja nästa rond nu
    { "" }  cut short     stäng borden som fortfarande spelar, och gå vidare
    { "" }  announce TEXT säg något till alla deltagare
    { "" }  bot hard      anmäl en bot på den nivån
    { "" }  remove NAME   ta bort någon från turneringen
    { "" }  close         avsluta turneringen med de ronder som har spelats
