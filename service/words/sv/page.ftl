page-loading = Blandar…
page-close = Stäng
page-dismiss = Dölj
page-cancel = Avbryt
page-continue = Fortsätt
page-go-back = Tillbaka
page-first-page = Till startsidan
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
page-sign-up-key-needed = Servern är inte öppen för alla. Be den som driver den om nyckeln.
page-sign-up-key-wrong = Det är fel nyckel.
page-name-reserved = { field-name-reserved }
page-i-have-a-code = Jag spelar redan på en annan enhet
page-i-have-a-recovery-code = Jag har en återställningskod
page-i-am-new = Jag är ny här
page-sign-in = Logga in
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
page-open-replay = Öppna en reprisfil
page-api = API-referens
page-your-turn = Din tur
page-your-turns =
    { $count ->
        [one] Din tur
       *[other] Din tur i { $count } partier
    }
page-end-practice = Det försvinner från listan.
page-hold-tournament = Ordna turnering
page-tournaments = Turneringar
page-has-ended = Avslutad
page-entrant-count = { $count } deltagare
page-at-stage =
    { $stage ->
        [0] Inte startad
       *[other] Rond { $stage }
    }
page-new-club = Starta klubb
page-your-clubs = Dina klubbar
page-member-count =
    { $count ->
        [one] { $count } medlem
       *[other] { $count } medlemmar
    }
page-replay = Repris
page-seat-kept = Din plats är kvar
page-seats-open = { $count ->
        [one] { $count } ledig plats
       *[other] { $count } lediga platser
    }

page-profile = Din profil
page-recovery-code = Återställningskod

page-leaderboards = Topplistor
