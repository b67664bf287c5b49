store-disk-full = disken där partierna sparas är full
store-memory-full = Redis har nått sin minnesgräns (den som driver servern kan höja maxmemory)
store-cannot-write = Redis kan inte skriva till sin disk
store-no-replicas = Redis väntar på sina repliker
store-forbidden = Redis godtar inte serverns lösenord eller behörigheter
store-read-only = denna Redis är en replik och tar inte emot skrivningar
store-loading = Redis startar och läser fortfarande in partierna
store-cluster-changing = Redis-klustret ligger nere eller håller på att ändras
store-slow = Redis svarar inte i tid
store-unreachable = Redis går inte att nå
store-failed = Redis avvisade ett kommando
database-unreachable = databasen går inte att nå
database-slow = databasen svarar inte i tid
database-crowded = databasen har ingen ledig anslutning
database-locked = databasen är låst av ett annat program
database-missing = databasen finns inte, eller har flyttats eller tömts
database-damaged = databasen är skadad
database-forbidden = databasen godtar inte serverns lösenord eller behörigheter
database-cannot-write = det går inte att skriva till databasen
database-not-paired = databasen hör till en annan Redis
database-filling = resultat och rating räknas fortfarande fram efter en uppgradering

backup-unknown = filen kommer inte från `cardshed admin export`, eller så kräver den en nyare version
backup-utf-16 = filen är sparad som UTF-16, men en säkerhetskopia måste vara UTF-8: konvertera den med `iconv -f UTF-16 -t UTF-8`
backup-cut-short = filen är avklippt; allt som är helt i den har importerats
backup-lacks-lines = filen saknar { $count } av sina rader; allt som är helt i den har importerats
backup-goes-on = säkerhetskopian slutar före rad { $line } och har importerats; resten av filen hoppades över
backup-damaged = { $count ->
        [one] rad { $line } är skadad och hoppades över; allt som är helt i filen har importerats
       *[other] rad { $line } är skadad, och { $count } rader hoppades över; allt som är helt i filen har importerats
    }

store-draft-lost = En lång skrivning pausades gång på gång, och inget sparades. Försök igen.
