page-loading = Blandar…
page-close = Stäng
page-dismiss = Dölj
page-cancel = Avbryt
page-continue = Fortsätt
page-go-back = Tillbaka
page-first-page = Till startsidan
page-tournament = Turnering
page-tournament-enter = På den här sidan går det inte att anmäla sig till eller se en turnering. Kör detta i en terminal för att spela:
page-tournament-watch = För att följa den utan att spela:
page-show-more = Visa fler
page-language = Språk
page-share = Dela
page-copy = Kopiera
page-qr = QR-kod för länken
page-on = på
page-off = av

page-cannot-open = Sidan går inte att öppna
page-unreachable = Servern går inte att nå.
page-back = Det kom inget svar, men servern är tillbaka. Försök igen.
page-no-database = Avslutade partier, resultat och revanscher är inte tillgängliga just nu. Du kan fortfarande spela.
page-broken = Något gick fel på sidan. Ladda om för att fortsätta.
page-reload = En del av sidan kom inte fram. Ladda om för att fortsätta.
page-work-failed = Servern kunde inte räkna ut det här.
page-no-such-game = Sidan kan inte det spelet.

page-who = Vad ska vi kalla dig?
page-your-name = Ditt namn
page-name-needed = Skriv ett namn, så att de andra vet vem du är.
page-sign-up-key = Serverns registreringsnyckel
page-i-have-a-code = Jag spelar redan på en annan enhet
page-i-have-a-recovery-code = Jag har en återställningskod
page-i-am-new = Jag är ny här
page-sign-in = Logga in
page-code = Kod
page-code-help = Öppna din profil på enheten där du redan spelar och välj ”{ page-other-device }”. En återställningskod fungerar också här.
page-recovery-code-help = Skriv återställningskoden som du sparade.
page-own-code-only = Använd bara en kod som du själv har skapat.
page-replace-question = Sluta spela som { $name }?
page-replaces-player = Du blir spelaren som skapade koden, och partier och rating för { $name } följer inte med. Du kan byta tillbaka i din profil, men bara i den här webbläsaren.
page-switch = Byt spelare
page-play-as = Spela som { $name }
page-not-signed-in = Du är inte längre inloggad.
page-signed-out = Du är inte längre inloggad som { $name }. Enheten har loggats ut, eller så har servern andra data just nu.
page-player-is-back = Servern känner igen din tidigare spelare { $name } igen.
page-recovery-offer = Behåll din spelare, även om du blir av med enheten.
page-get-recovery-code = Hämta återställningskod

page-play-now = Spela nu
page-with-friends = Med vänner
page-with-bots = Öva
page-your-games = Dina partier
page-live-tables = Bord just nu
page-no-tables = Ingen spelar vid något öppet bord just nu.
page-show-all = Visa { $count }
page-all-games = Alla dina partier
page-no-games = Du har inga partier än.
page-open-replay = Öppna en reprisfil
page-api = API-referens
page-your-turn = Din tur
page-seat-kept = Din plats är kvar
page-seats-open = { $count ->
        [one] { $count } ledig plats
       *[other] { $count } lediga platser
    }

page-set-up = Nytt bord
page-players = Spelare
page-table-for = Bord för
page-player-count = { $count } spelare
page-seat = Plats { $number }
page-me = Jag
page-a-friend = En vän
page-style = Variant
page-classic = Klassisk
page-classic-summary = Spelet som det brukar läras ut, utan husregler.
page-house-rules = { $count ->
        [0] Husregler
        [one] Husregler ({ $count } ändrad)
       *[other] Husregler ({ $count } ändrade)
    }
page-evening = Partiet
page-length = Längd
page-round-count = { $count ->
        [0] Tills vi slutar
        [one] { $count } omgång
       *[other] { $count } omgångar
    }
page-clock = Tid per drag
page-clock-choice = { $count ->
        [0] Ingen klocka
        [60] 1 minut
        [300] 5 minuter
        [86400] 1 dygn
       *[other] { $count } sekunder
    }
page-bot-pace = Bottar väntar
page-bot-pace-choice = { $count ->
        [0] Inte alls
        [one] { $count } sekund
       *[other] { $count } sekunder
    }
page-shuffle-seats = Lotta platserna
page-shuffle-seats-summary = Platserna lottas före första given.
page-hints = Tips
page-hints-summary = Alla spelare kan fråga vilket drag som är bäst.
page-public = Öppet för alla
page-public-summary = Bordet visas på startsidan, och vem som helst kan vara med.
page-create-and-invite = Skapa och bjud in
page-deal = Dela ut

page-profile = Din profil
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
page-code-ended = Koden är använd eller för gammal.
page-new-code = Skapa en ny kod
page-make-code = Skapa koden
page-save-code = Spara som fil
page-recovery-code = Återställningskod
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

page-leaderboards = Topplistor
page-who-is-ranked = Visa
page-people = Personer
page-bots = Bottar
page-game-count = { $games ->
        [one] { $games } match
       *[other] { $games } matcher
    }
page-fixed-rating = Fast rating
page-no-leaders = Ingen finns på listan än.
page-leaders-help = Bara matcher från ”{ page-play-now }” ger rating. En spelare kommer med när ratingen har stabiliserats, eller efter 20 matcher.
