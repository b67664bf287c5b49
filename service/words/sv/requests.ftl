invalid-field = { $field }: { $problem }
request-not-understood = anropet går inte att tolka
no-such-route = det finns inget på den här adressen; /docs visar vilka som finns
method-not-allowed = den här adressen tar inte emot den metoden
token-missing = skicka din token som Authorization: Bearer TOKEN
token-unknown = denna token är okänd här; POST /v1/players skapar en ny
body-too-large = innehållet får vara högst { $bytes } byte
body-too-slow = innehållet kom inte fram inom { $seconds } sekunder
body-cut-short = innehållet kom inte fram helt: skicka det igen, med minst {"{}"}
key-too-long = högst { $most } tecken
key-reused = denna Idempotency-Key har använts för ett annat anrop: skapa en ny
internal-error = något gick fel här; den som driver servern kan slå upp det med X-Request-ID

usual-forbidden = du får inte göra så vid det här bordet
usual-not-your-turn = vänta på din tur
usual-stale-version = partiet har gått vidare, så välj ditt drag igen
usual-game-not-playing = partiet pågår inte just nu
usual-game-full = bordet är fullt
usual-too-large = det här är mer än servern tar emot
usual-invalid-request = ett fält saknas eller är fel
usual-illegal-move = reglerna tillåter inte det här draget
usual-invalid-replay = filen följer inte reglerna
usual-rate-limited = du har frågat för ofta, så vänta lite

usual-unavailable = servern fungerar inte just nu, så försök igen
store-unavailable = { $cause }: försök igen med samma Idempotency-Key
table-too-busy = det händer för mycket vid bordet just nu: försök igen
shutting-down = processen håller på att stängas av
no-worker = ingen arbetsprocess blir klar med några jobb: starta `cardshed worker` eller läs dess logg

rate-exceeded = { $rate ->
        [requests] högst { $most } anrop på tio sekunder
        [files] högst { $most } av sidans filer i minuten
        [at_once] högst { $most } anrop samtidigt
        [stored_bytes] din adress har lagrat vad den får i dag, högst { $most } byte: påbörjade omgångar kan spelas klart
        [late_moves] din adress har lagrat vad den får i dag, så högst { $most } drag i minuten
        [players] högst { $most } nya spelare och token i minuten
        [games] högst { $most } nya partier i minuten
        [seats] högst { $most } platsförfrågningar i minuten
        [hints] högst { $most } tips i minuten
        [reviews] högst { $most } analyser i minuten
        [imports] högst { $most } importer och kontroller i minuten
        [replays] högst { $most } hämtade repriser i minuten
        [clubs] högst { $most } ändringar i klubbar i minuten
        [chat] högst { $most } chattrader i minuten
        [codes] högst { $most } inloggningskoder i minuten
        [events_read] högst { $most } tidigare händelser kan läsas på en minut
        [events_checked] högst { $most } händelser kan kontrolleras på en minut
        [tournament_hands] din adress turneringar kan få högst { $most } händer om dygnet, en per deltagare och omgång
        [bytes_imported] högst { $most } byte reprisfiler kan importeras på ett dygn
       *[other] högst { $most } sådana anrop i minuten
    } (gräns: { $limit })
too-many-games = högst { $most } oavslutade partier: spela klart, avsluta eller lämna ett (gräns: { $limit })
too-many-open = högst { $most } öppna strömmar och väntande anrop: stäng något (gräns: { $limit })

no-such-game = det finns inget sådant parti
not-seated = du har ingen plats vid det här bordet
version-ahead = partiet har bara kommit till version { $version }
version-too-early = partiets första vy är vid version { $version }
no-such-sight = bordet har platserna 0 till { $last }
sight-too-soon = de andras kort går att se först när omgången är slut
fork-too-soon = det går att spela vidare från en ställning först när omgången är slut
fork-outside-round = välj en version där en omgång pågick
fork-seat-count = ställningen har { $seats } platser
replay-too-soon = det finns en repris först när en omgång är slut
review-too-soon = en omgång kan analyseras först när den är slut
hints-off = tips är avstängda vid det här bordet
hint-no-move = det finns inget drag att tipsa om
hint-not-your-turn = du kan bara få tips när det är din tur
analysis-not-asked = ingen har bett om detta

import-too-many-values = en repris får innehålla högst { $most } värden
import-quota = dina importer skulle ta mer än { $bytes } byte: radera en eller vänta tills en går ut
import-not-yours = bara den som importerade en repris kan radera den
check-too-long = partiet är för långt för att kontrolleras här: kör cardshed verify på reprisen
