terminal-unreachable = Når inte { $url } ({ $cause }). Starta en server med `cardshed serve`, eller ange rätt adress med --url.
terminal-needs-sign-up-key = Servern kräver en registreringsnyckel av nya spelare. Be den som driver servern om den och ange den med --sign-up-key.
terminal-token-forgotten = Servern känner inte längre igen den här enheten, så du spelar som en ny spelare. Den gamla läggs åt sidan, ifall servern får tillbaka sina data.
terminal-token-refused = { $url } känner inte längre igen den här enheten som { $name }. Den har loggats ut, eller så har servern andra data nu. Med en kod kommer du tillbaka: cardshed account sign-in
terminal-other-player = Den här enheten har också en undanlagd spelare som heter { $name }. För att spela som den: cardshed account switch
terminal-code-prompt = Kod
terminal-no-player = Den här enheten har ingen spelare som heter { $name } på { $url }. Välj en annan med --name, eller spela ett parti först.
terminal-cannot-keep-token = Din token går inte att spara: { $cause }
terminal-flag-clashes = { $flag } kan inte användas med { $other }.
terminal-flag-needs = { $flag } fungerar bara med { $other }.

terminal-menu-new = Ett nytt parti { $game }
terminal-menu-resume = Gå tillbaka till { $table }
terminal-menu-join = Gå med i { $table }
terminal-menu-which = Vilket
terminal-table = { $dealt ->
        [true] { $game }, omgång { $round }: { $names }.
       *[false] { $game }, inte utdelat än: { $names }.
    }
terminal-tables-found = { $count ->
        [0] Inget öppet bord har plats just nu. Öppna ett med: cardshed play tienlen --public --friends 3
       *[other] Ge ett bords id till cardshed play för att slå dig ner.
    }
terminal-no-such-game = Välj { $games }.
terminal-nothing-to-play = ”{ $typed }” är inte { $games }, och inget parti på { $url }.

terminal-replay-version = Version { $version } av { $last }
terminal-replay-keys = ← → drag  ↑ ↓ omgång  g G först, sist  0-{ $last } en plats  a alla  n inga  q sluta
terminal-replay-holds = { $rounds ->
        [one] Reprisen stämmer: { $rounds } omgång { $game }, helt enligt reglerna.
       *[other] Reprisen stämmer: { $rounds } omgångar { $game }, helt enligt reglerna.
    }
terminal-replay-preset = Omgång 1 har en förvald giv, som godtogs som den är.
terminal-replay-fair = { $preset ->
        [true] Alla övriga givar följer av sitt utlovade slumpfrö och salterna.
       *[false] Varje giv följer av sitt utlovade slumpfrö och salterna.
    }

terminal-renamed = Du heter { $name } vid de bord du sätter dig vid från och med nu.
terminal-code =
    Din kod är { $code }. Den fungerar en gång, i tio minuter. Den som använder den blir du, så ge den inte till någon.
    Skriv in den på sidan på din andra enhet, eller kör: { $command }
terminal-recovery-code =
    Din återställningskod är { $code }. Den visas bara nu, så spara den på ett säkert ställe. Den som har den kan bli du, hur många gånger som helst.
    För att komma tillbaka skriver du in den på sidan, eller kör: { $command }
terminal-confirm-new-recovery-code = Din återställningskod från { $date } slutar gälla. Skapa en ny?
terminal-recovery-code-ended = Din återställningskod gäller inte längre. Skapa en ny med: cardshed account recovery-code
terminal-confirm-only-recovery-code = Det här är din enda enhet. När den är utloggad behöver du din återställningskod för att komma tillbaka. Fortsätta?
terminal-switched = Du spelar nu som { $name } ({ $id }). Samma kommando byter igen.
terminal-nobody-set-aside = Ingen spelare som servern känner igen är undanlagd under namnet { $name }.
terminal-name-in-use = Den här enheten har redan en spelare med namnet { $name }. Ange ett annat namn med --name för att behålla båda. Koden har inte använts.
terminal-signed-in = Du är inloggad som { $name }. För att spela: { $command }
terminal-device-unnamed = namnlös enhet
terminal-device-current = den här
terminal-confirm-last-device = Det här är din enda enhet. När den är utloggad kan ingen vara den här spelaren igen. Fortsätta?
terminal-signed-out = Enheten är utloggad.
terminal-others-signed-out = Alla andra enheter är utloggade, och dina koder gäller inte längre.
terminal-confirm-delete = Radera { $name } för gott? Du förlorar platser, rating och chatt, och ditt namn tas bort ur dina partier.
terminal-deleted = Din spelare är raderad.

terminal-bot-one-server = Alla partier måste finnas på samma server.
terminal-bot-result = { $status ->
        [lost_seat] { $id }  förlorade platsen: { $scores }
        [abandoned] { $id }  övergivet: { $scores }
       *[finished] { $id }  klart: { $scores }
    }
terminal-bot-mean = Partier: { $games }, poäng per parti: { $points }

terminal-column-game = Spel
terminal-column-rounds = Omgångar
terminal-column-wins = Vinster
terminal-column-points = Poäng
terminal-column-rating = Rating
terminal-column-finished = Avslutat
terminal-column-place = Placering
terminal-column-against = Mot
terminal-column-name = Namn
terminal-column-games = Partier
terminal-rating = { $settled ->
        [true] { $rating }
       *[false] { $rating }, inte stabil än
    }
terminal-rating-change = Din rating går från { $before } till { $after }.
terminal-no-record = Inget parti är färdigspelat än.
terminal-no-leaders = Ingen har en stabil rating än. Spela rankade matcher med: cardshed play --match
