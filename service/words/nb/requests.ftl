invalid-field = { $field }: { $problem }
request-not-understood = forespørselen kan ikke tolkes
no-such-route = det er ingenting på denne adressen; /docs viser hvilke som finnes
method-not-allowed = denne adressen tar ikke imot den metoden
token-missing = send tokenet ditt som Authorization: Bearer TOKEN
token-unknown = dette tokenet er ukjent her; POST /v1/players lager et nytt
body-too-large = innholdet kan være høyst { $bytes } byte
body-too-slow = innholdet kom ikke frem innen { $seconds } sekunder
body-cut-short = innholdet kom ikke helt frem: send det igjen, med minst {"{}"}
key-too-long = høyst { $most } tegn
key-reused = denne Idempotency-Key er brukt til en annen forespørsel: lag en ny
internal-error = noe gikk galt her; den som driver serveren, kan slå det opp med X-Request-ID

usual-forbidden = du kan ikke gjøre det ved dette bordet
usual-not-your-turn = vent på tur
usual-stale-version = spillet har gått videre, så velg trekk på nytt
usual-game-not-playing = spillet pågår ikke nå
usual-game-full = bordet er fullt
usual-too-large = dette er mer enn serveren tar imot
usual-invalid-request = et felt mangler eller er feil
usual-illegal-move = reglene tillater ikke dette trekket
usual-invalid-replay = filen følger ikke reglene
usual-rate-limited = du har spurt for ofte, så vent litt

usual-unavailable = serveren virker ikke akkurat nå, så prøv igjen
store-unavailable = { $cause }: prøv igjen med samme Idempotency-Key
table-too-busy = det skjer for mye ved bordet akkurat nå: prøv igjen
shutting-down = prosessen er i ferd med å avslutte
no-worker = ingen arbeidsprosess får gjort jobbene: start `cardshed worker`, eller les loggen dens

rate-exceeded = { $rate ->
        [requests] høyst { $most } forespørsler på ti sekunder
        [files] høyst { $most } av sidens filer i minuttet
        [at_once] høyst { $most } forespørsler samtidig
        [stored_bytes] adressen din har lagret det den får i dag, høyst { $most } byte: påbegynte runder kan spilles ferdig
        [late_moves] adressen din har lagret det den får i dag, så høyst { $most } trekk i minuttet
        [players] høyst { $most } nye spillere og tokener i minuttet
        [games] høyst { $most } nye spill i minuttet
        [seats] høyst { $most } forespørsler om plass i minuttet
        [hints] høyst { $most } hint i minuttet
        [reviews] høyst { $most } analyser i minuttet
        [imports] høyst { $most } importer og kontroller i minuttet
        [replays] høyst { $most } nedlastede repriser i minuttet
        [clubs] høyst { $most } endringer i klubber i minuttet
        [chat] høyst { $most } chatlinjer i minuttet
        [codes] høyst { $most } innloggingskoder i minuttet
        [events_read] høyst { $most } tidligere hendelser kan leses på ett minutt
        [events_checked] høyst { $most } hendelser kan kontrolleres på ett minutt
        [tournament_hands] turneringene fra adressen din kan få høyst { $most } hender i døgnet, én per deltaker og runde
        [bytes_imported] høyst { $most } byte med reprisefiler kan importeres på ett døgn
       *[other] høyst { $most } slike forespørsler i minuttet
    } (grense: { $limit })
too-many-games = høyst { $most } uferdige spill: fullfør, avslutt eller forlat ett (grense: { $limit })
too-many-open = høyst { $most } åpne strømmer og ventende forespørsler: lukk én (grense: { $limit })

no-such-game = det finnes ikke noe slikt spill
not-seated = du har ingen plass ved dette bordet
version-ahead = spillet har bare kommet til versjon { $version }
version-too-early = spillets første visning er ved versjon { $version }
no-such-sight = bordet har plassene 0 til { $last }
sight-too-soon = de andres kort kan først ses når runden er over
fork-too-soon = du kan først spille videre fra en stilling når runden er over
fork-outside-round = velg en versjon der en runde pågikk
fork-seat-count = stillingen har { $seats } plasser
replay-too-soon = det finnes først en reprise når en runde er over
review-too-soon = en runde kan først analyseres når den er over
hints-off = hint er slått av ved dette bordet
hint-no-move = det er ikke noe trekk å gi hint om
hint-not-your-turn = du kan bare få hint når det er din tur
analysis-not-asked = ingen har bedt om dette

import-too-many-values = en reprise kan inneholde høyst { $most } verdier
import-quota = importene dine ville tatt mer enn { $bytes } byte: slett én, eller vent til én utløper
import-not-yours = bare den som importerte en reprise, kan slette den
check-too-long = spillet er for langt til å kontrolleres her: kjør cardshed verify på reprisen
