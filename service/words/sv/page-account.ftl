page-a-player = Spelare
page-a-program = En bot som någon kör
page-rating-of = { $games ->
        [one] ± { $deviation }, efter { $games } match
       *[other] ± { $deviation }, efter { $games } matcher
    }
page-rating-chart = { $games ->
        [one] Din senaste match tog din rating från { $from } till { $to }.
       *[other] Dina senaste { $games } matcher tog din rating från { $from } till { $to }.
    }
page-unrated = Välj ”{ page-play-now }” på startsidan för att få en rating.
page-stats = Omgångar: { $rounds } · Vinster: { $wins } · Poäng: { $points }
page-not-played = Inga färdiga partier än.
page-results = Resultat
page-no-results = Här visas dina färdiga partier.
page-your-player = Namn och enheter
page-rename = Byt namn
page-this-device = Den här enheten
page-a-device = En annan enhet
page-other-device = Spela på en annan enhet
page-other-device-help = Skanna med den andra enheten. Eller öppna sidan där, välj ”{ page-sign-in }” och sedan ”{ page-i-have-a-code }”, och skriv koden. Den fungerar en gång. Den som använder den spelar som du, så visa den inte för någon.
page-code-if-signed-in = På en enhet där någon är inloggad väljer du ”{ page-sign-in-with-code }” i profilen.
page-code-ended = Koden är använd eller för gammal.
page-new-code = Skapa en ny kod
page-make-code = Skapa koden
page-save-code = Spara som fil
page-recovery-about = Här finns inga lösenord. Med en återställningskod får du tillbaka dina partier och din rating på vilken enhet som helst.
page-recovery-replaces = Om du skapar en ny slutar din kod från { $date } att gälla.
page-recovery-keep = Den visas bara nu. Förvara den någon annanstans än på enheten, och visa den inte för någon. För att använda den väljer du ”{ page-sign-in }” och sedan ”{ page-i-have-a-recovery-code }”.
page-recovery-made = Du har en återställningskod från { $date }.
page-no-recovery = Du har ingen återställningskod.
page-other-players = Spela som någon annan
page-sign-in-with-code = Logga in med kod
page-sign-out = Logga ut
page-sign-out-question = Logga ut enheten?
page-sign-out-warning = Den behöver en ny kod för att spela som du igen.
page-sign-out-last = Det här är din enda enhet, så du kommer aldrig åt dina partier och din rating igen.
page-sign-out-needs-recovery = Det här är din enda enhet, så du behöver din återställningskod för att komma tillbaka.
page-sign-out-ends-recovery = Den skapade din återställningskod, så även koden slutar gälla. Skapa en ny efteråt.
page-delete = Radera min spelare
page-delete-question = Radera din spelare?
page-delete-warning = Du förlorar dina platser och din rating. Din chatt raderas, och ditt namn tas bort ur alla partier du har spelat. Det går inte att ångra.

page-who-is-ranked = Visa
page-people = Personer
page-bots = Bottar
page-game-count = { $games ->
        [one] { $games } match
       *[other] { $games } matcher
    }
page-fixed-rating = Fast rating
page-no-leaders = Ingen finns på listan än.
page-leaders-help = Bara matcher från ”{ page-play-now }” ger rating. En spelare kommer med när ratingen har stabiliserats, eller efter { $matches } matcher.
page-until-listed =
    { $count ->
        [one] En match till, så är du med på topplistan.
       *[other] Du kommer med på topplistan efter högst { $count } matcher till.
    }

page-no-games = Här finns inga partier än.

page-code = Kod
page-code-help = Öppna din profil på enheten där du redan spelar och välj ”{ page-other-device }”. En återställningskod fungerar också här.
page-recovery-code-help = Skriv återställningskoden som du sparade.
page-own-code-only = Använd bara en kod som du själv har skapat.
page-replace-question = Sluta spela som { $name }?
page-replaces-player = Du blir spelaren som skapade koden, och partier och rating för { $name } följer inte med. Du kan byta tillbaka i din profil, men bara i den här webbläsaren.
page-switch = Byt spelare
