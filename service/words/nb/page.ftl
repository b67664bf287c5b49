page-loading = Stokker…
page-close = Lukk
page-dismiss = Skjul
page-cancel = Avbryt
page-continue = Fortsett
page-go-back = Tilbake
page-first-page = Til forsiden
page-tournament = Turnering
page-tournament-enter = På denne siden kan du ikke melde deg på eller se en turnering. Kjør dette i en terminal for å spille:
page-tournament-watch = For å følge den uten å spille:
page-show-more = Vis flere
page-language = Språk
page-share = Del
page-copy = Kopier
page-qr = QR-kode for lenken
page-on = på
page-off = av

page-cannot-open = Siden kan ikke åpnes
page-unreachable = Får ikke kontakt med serveren.
page-back = Det kom ikke noe svar, men serveren er tilbake. Prøv igjen.
page-no-database = Avsluttede spill, resultater og omkamper er ikke tilgjengelige akkurat nå. Du kan fortsatt spille.
page-broken = Noe gikk galt på siden. Last den inn på nytt for å fortsette.
page-reload = En del av siden kom ikke frem. Last den inn på nytt for å fortsette.
page-work-failed = Serveren klarte ikke å regne ut dette.
page-no-such-game = Siden kjenner ikke det spillet.

page-who = Hva skal vi kalle deg?
page-your-name = Navnet ditt
page-name-needed = Skriv et navn, så de andre vet hvem du er.
page-sign-up-key = Serverens registreringsnøkkel
page-i-have-a-code = Jeg spiller alt på en annen enhet
page-i-have-a-recovery-code = Jeg har en gjenopprettingskode
page-i-am-new = Jeg er ny her
page-sign-in = Logg inn
page-code = Kode
page-code-help = Åpne profilen din på enheten der du allerede spiller, og velg «{ page-other-device }». En gjenopprettingskode virker også her.
page-recovery-code-help = Skriv gjenopprettingskoden du tok vare på.
page-own-code-only = Bruk bare en kode du har laget selv.
page-replace-question = Slutte å spille som { $name }?
page-replaces-player = Du blir spilleren som laget koden, og spillene og ratingen til { $name } følger ikke med. Du kan bytte tilbake i profilen din, men bare i denne nettleseren.
page-switch = Bytt spiller
page-play-as = Spill som { $name }
page-not-signed-in = Du er ikke lenger logget inn.
page-signed-out = Du er ikke lenger logget inn som { $name }. Enheten er logget ut, eller serveren har andre data akkurat nå.
page-player-is-back = Serveren kjenner igjen den tidligere spilleren din, { $name }.
page-recovery-offer = Behold spilleren din, selv om du mister enheten.
page-get-recovery-code = Hent gjenopprettingskode

page-play-now = Spill nå
page-with-friends = Med venner
page-with-bots = Øv
page-your-games = Dine spill
page-live-tables = Bord i gang
page-no-tables = Ingen spiller ved et åpent bord akkurat nå.
page-show-all = Vis { $count }
page-all-games = Alle dine spill
page-no-games = Du har ingen spill ennå.
page-open-replay = Åpne en reprisefil
page-api = API-referanse
page-your-turn = Din tur
page-seat-kept = Plassen din er holdt av
page-seats-open = { $count ->
        [one] { $count } ledig plass
       *[other] { $count } ledige plasser
    }

page-set-up = Nytt bord
page-players = Spillere
page-table-for = Bord for
page-player-count = { $count } spillere
page-seat = Plass { $number }
page-me = Meg
page-a-friend = En venn
page-style = Variant
page-classic = Klassisk
page-classic-summary = Spillet slik det vanligvis læres bort, uten husregler.
page-house-rules = { $count ->
        [0] Husregler
       *[other] Husregler ({ $count } endret)
    }
page-evening = Spillet
page-length = Lengde
page-round-count = { $count ->
        [0] Til vi gir oss
        [one] { $count } runde
       *[other] { $count } runder
    }
page-clock = Tid per trekk
page-clock-choice = { $count ->
        [0] Ingen klokke
        [60] 1 minutt
        [300] 5 minutter
        [86400] 1 døgn
       *[other] { $count } sekunder
    }
page-bot-pace = Botene venter
page-bot-pace-choice = { $count ->
        [0] Ingen pause
        [one] { $count } sekund
       *[other] { $count } sekunder
    }
page-shuffle-seats = Trekk om plassene
page-shuffle-seats-summary = Plassene trekkes før første utdeling.
page-hints = Hint
page-hints-summary = Alle spillere kan spørre hva som er det beste trekket.
page-public = Åpent for alle
page-public-summary = Bordet vises på forsiden, og hvem som helst kan bli med.
page-create-and-invite = Opprett og inviter
page-deal = Del ut

page-profile = Profilen din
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
page-code-ended = Koden er brukt eller for gammel.
page-new-code = Lag en ny kode
page-make-code = Lag koden
page-save-code = Lagre som fil
page-recovery-code = Gjenopprettingskode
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

page-leaderboards = Topplister
page-who-is-ranked = Vis
page-people = Personer
page-bots = Boter
page-game-count = { $games ->
        [one] { $games } kamp
       *[other] { $games } kamper
    }
page-fixed-rating = Fast rating
page-no-leaders = Ingen står på listen ennå.
page-leaders-help = Bare kamper fra «{ page-play-now }» gir rating. En spiller kommer med når ratingen har stabilisert seg, eller etter 20 kamper.
