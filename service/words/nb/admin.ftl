store-disk-full = disken der spillene lagres, er full
store-memory-full = Redis har nådd minnegrensen (den som driver serveren, kan øke maxmemory)
store-cannot-write = Redis kan ikke skrive til disken
store-no-replicas = Redis venter på replikaene sine
store-forbidden = Redis godtar ikke serverens passord eller rettigheter
store-read-only = denne Redis er en replika og tar ikke imot skriving
store-loading = Redis starter og laster fortsatt inn spillene
store-cluster-changing = Redis-klyngen er nede eller blir lagt om
store-slow = Redis svarer ikke i tide
store-unreachable = får ikke kontakt med Redis
store-failed = Redis avviste en kommando
database-unreachable = databasen kan ikke nås
database-slow = databasen svarer ikke i tide
database-crowded = databasen har ingen ledig tilkobling
database-locked = databasen er låst av et annet program
database-missing = databasen finnes ikke, eller er flyttet eller tømt
database-damaged = databasen er skadet
database-forbidden = databasen godtar ikke serverens passord eller rettigheter
database-cannot-write = det går ikke an å skrive til databasen
database-not-paired = databasen hører til en annen Redis
database-filling = resultater og rating regnes fortsatt ut etter en oppgradering

backup-unknown = filen kommer ikke fra `cardshed admin export`, eller den krever en nyere versjon
backup-utf-16 = filen er lagret som UTF-16, men en sikkerhetskopi må være UTF-8: konverter den med `iconv -f UTF-16 -t UTF-8`
backup-cut-short = filen er avkuttet; alt som er helt i den, ble importert
backup-lacks-lines = filen mangler { $count } av linjene sine; alt som er helt i den, ble importert
backup-goes-on = sikkerhetskopien slutter før linje { $line } og ble importert; resten av filen ble utelatt
backup-damaged = { $count ->
        [one] linje { $line } er skadet og ble utelatt; alt som er helt i filen, ble importert
       *[other] linje { $line } er skadet, og { $count } linjer ble utelatt; alt som er helt i filen, ble importert
    }

store-draft-lost = En lang skriving ble satt på pause gang på gang, og ingenting ble lagret. Prøv igjen.
