page-loading = Stokker…
page-close = Lukk
page-dismiss = Skjul
page-cancel = Avbryt
page-continue = Fortsett
page-go-back = Tilbake
page-first-page = Til forsiden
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
page-sign-up-key-needed = Serveren er ikke åpen for alle. Be den som driver den, om nøkkelen.
page-sign-up-key-wrong = Det er feil nøkkel.
page-name-reserved = { field-name-reserved }
page-i-have-a-code = Jeg spiller alt på en annen enhet
page-i-have-a-recovery-code = Jeg har en gjenopprettingskode
page-i-am-new = Jeg er ny her
page-sign-in = Logg inn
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
page-open-replay = Åpne en reprisefil
page-api = API-referanse
page-your-turn = Din tur
page-your-turns =
    { $count ->
        [one] Din tur
       *[other] Din tur i { $count } spill
    }
page-end-practice = Det forsvinner fra listen.
page-hold-tournament = Hold turnering
page-tournaments = Turneringer
page-has-ended = Avsluttet
page-entrant-count =
    { $count ->
        [one] { $count } deltaker
       *[other] { $count } deltakere
    }
page-at-stage =
    { $stage ->
        [0] Ikke startet
       *[other] Etappe { $stage }
    }
page-new-club = Start klubb
page-your-clubs = Dine klubber
page-member-count =
    { $count ->
        [one] { $count } medlem
       *[other] { $count } medlemmer
    }
page-replay = Reprise
page-seat-kept = Plassen din er holdt av
page-seats-open = { $count ->
        [one] { $count } ledig plass
       *[other] { $count } ledige plasser
    }

page-profile = Profilen din
page-recovery-code = Gjenopprettingskode

page-leaderboards = Topplister
