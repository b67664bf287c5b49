page-a-player = Spiller
page-a-program = En bot som noen kjører
page-rating-of = { $games ->
        [one] ± { $deviation }, etter { $games } kamp
       *[other] ± { $deviation }, etter { $games } kamper
    }
page-rating-chart = { $games ->
        [one] Den siste kampen tok ratingen din fra { $from } til { $to }.
       *[other] De siste { $games } kampene tok ratingen din fra { $from } til { $to }.
    }
page-unrated = Velg «{ page-play-now }» på forsiden for å få en rating.
page-stats = Runder: { $rounds } · Seire: { $wins } · Poeng: { $points }
page-not-played = Ingen fullførte spill ennå.
page-results = Resultater
page-no-results = Her vises spillene du har fullført.
page-your-player = Navn og enheter
page-rename = Bytt navn
page-this-device = Denne enheten
page-a-device = En annen enhet
page-other-device = Spill på en annen enhet
page-other-device-help = Skann med den andre enheten. Eller åpne siden der, velg «{ page-sign-in }» og så «{ page-i-have-a-code }», og skriv koden. Den virker én gang. Den som bruker den, spiller som deg, så ikke vis den til noen.
page-code-if-signed-in = På en enhet der noen er logget inn, velger du «{ page-sign-in-with-code }» i profilen.
page-code-ended = Koden er brukt eller for gammel.
page-new-code = Lag en ny kode
page-make-code = Lag koden
page-save-code = Lagre som fil
page-recovery-about = Her finnes ingen passord. Med en gjenopprettingskode får du tilbake spillene og ratingen din på en hvilken som helst enhet.
page-recovery-replaces = Lager du en ny, slutter koden din fra { $date } å virke.
page-recovery-keep = Den vises bare nå. Oppbevar den et annet sted enn på enheten, og ikke vis den til noen. For å bruke den velger du «{ page-sign-in }» og så «{ page-i-have-a-recovery-code }».
page-recovery-made = Du har en gjenopprettingskode fra { $date }.
page-no-recovery = Du har ingen gjenopprettingskode.
page-other-players = Spill som en annen
page-sign-in-with-code = Logg inn med kode
page-sign-out = Logg ut
page-sign-out-question = Logge ut enheten?
page-sign-out-warning = Den trenger en ny kode for å spille som deg igjen.
page-sign-out-last = Dette er den eneste enheten din, så du får aldri tilbake spillene og ratingen din.
page-sign-out-needs-recovery = Dette er den eneste enheten din, så du trenger gjenopprettingskoden for å komme tilbake.
page-sign-out-ends-recovery = Den laget gjenopprettingskoden din, så koden slutter også å virke. Lag en ny etterpå.
page-delete = Slett spilleren min
page-delete-question = Slette spilleren din?
page-delete-warning = Du mister plassene og ratingen din. Chatten din slettes, og navnet ditt fjernes fra alle spill du har spilt. Dette kan ikke angres.

page-who-is-ranked = Vis
page-people = Personer
page-bots = Boter
page-game-count = { $games ->
        [one] { $games } kamp
       *[other] { $games } kamper
    }
page-fixed-rating = Fast rating
page-no-leaders = Ingen står på listen ennå.
page-leaders-help = Bare kamper fra «{ page-play-now }» gir rating. En spiller kommer med når ratingen har stabilisert seg, eller etter { $matches } kamper.
page-until-listed =
    { $count ->
        [one] Én kamp til, så er du med på topplisten.
       *[other] Du kommer med på topplisten etter høyst { $count } kamper til.
    }

page-no-games = Her er det ingen spill ennå.

page-code = Kode
page-code-help = Åpne profilen din på enheten der du allerede spiller, og velg «{ page-other-device }». En gjenopprettingskode virker også her.
page-recovery-code-help = Skriv gjenopprettingskoden du tok vare på.
page-own-code-only = Bruk bare en kode du har laget selv.
page-replace-question = Slutte å spille som { $name }?
page-replaces-player = Du blir spilleren som laget koden, og spillene og ratingen til { $name } følger ikke med. Du kan bytte tilbake i profilen din, men bare i denne nettleseren.
page-switch = Bytt spiller
