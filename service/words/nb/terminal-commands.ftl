terminal-unreachable = Får ikke kontakt med { $url } ({ $cause }). Start en server med `cardshed serve`, eller oppgi riktig adresse med --url.
terminal-needs-sign-up-key = Serveren krever en registreringsnøkkel av nye spillere. Få den av den som driver serveren, og oppgi den med --sign-up-key.
terminal-token-forgotten = Serveren kjenner ikke lenger denne enheten, så du spiller som en ny spiller. Den gamle legges til side, i tilfelle serveren får dataene sine tilbake.
terminal-token-refused = { $url } kjenner ikke lenger denne enheten som { $name }. Den er logget ut, eller serveren har andre data nå. Med en kode kommer du tilbake: cardshed account sign-in
terminal-other-player = Denne enheten har også lagt til side en spiller som heter { $name }. For å spille som den: cardshed account switch
terminal-code-prompt = Kode
terminal-no-player = Denne enheten har ingen spiller som heter { $name } på { $url }. Velg en annen med --name, eller spill et spill først.
terminal-cannot-keep-token = Tokenet ditt kan ikke lagres: { $cause }
terminal-flag-clashes = { $flag } kan ikke brukes sammen med { $other }.
terminal-flag-needs = { $flag } virker bare sammen med { $other }.

terminal-menu-new = Et nytt spill { $game }
terminal-menu-resume = Gå tilbake til { $table }
terminal-menu-join = Bli med i { $table }
terminal-menu-which = Hvilket
terminal-table = { $dealt ->
        [true] { $game }, runde { $round }: { $names }.
       *[false] { $game }, ikke delt ut ennå: { $names }.
    }
terminal-tables-found = { $count ->
        [0] Ingen åpne bord har plass nå. Åpne et med: cardshed play tienlen --public --friends 3
       *[other] Gi id-en til et bord til cardshed play for å sette deg.
    }
terminal-no-such-game = Velg { $games }.
terminal-nothing-to-play = «{ $typed }» er ikke { $games }, og heller ikke et spill på { $url }.

terminal-replay-version = Versjon { $version } av { $last }
terminal-replay-keys = ← → trekk  ↑ ↓ runde  g G først, sist  0-{ $last } én plass  a alle  n ingen  q slutt
terminal-replay-holds = { $rounds ->
        [one] Reprisen stemmer: { $rounds } runde { $game }, helt etter reglene.
       *[other] Reprisen stemmer: { $rounds } runder { $game }, helt etter reglene.
    }
terminal-replay-preset = Runde 1 har forhåndsvalgte kort, som ble godtatt som de er.
terminal-replay-fair = { $preset ->
        [true] Alle de andre utdelingene følger av det lovede frøet og saltene.
       *[false] Hver utdeling følger av det lovede frøet og saltene.
    }

terminal-renamed = Du heter { $name } ved bordene du setter deg ved fra nå av.
terminal-code =
    Koden din er { $code }. Den virker én gang, i ti minutter. Den som bruker den, blir deg, så ikke gi den til noen.
    Skriv den inn på siden på den andre enheten din, eller kjør: { $command }
terminal-recovery-code =
    Gjenopprettingskoden din er { $code }. Den vises bare nå, så ta vare på den et trygt sted. Den som har den, kan bli deg, så mange ganger som helst.
    For å komme tilbake skriver du den inn på siden, eller kjører: { $command }
terminal-confirm-new-recovery-code = Gjenopprettingskoden din fra { $date } slutter å virke. Lage en ny?
terminal-recovery-code-ended = Gjenopprettingskoden din virker ikke lenger. Lag en ny med: cardshed account recovery-code
terminal-confirm-only-recovery-code = Dette er den eneste enheten din. Når den er logget ut, trenger du gjenopprettingskoden for å komme tilbake. Fortsette?
terminal-switched = Du spiller nå som { $name } ({ $id }). Samme kommando bytter igjen.
terminal-nobody-set-aside = Ingen spiller som serveren kjenner, er lagt til side under navnet { $name }.
terminal-name-in-use = Denne enheten har allerede en spiller med navnet { $name }. Oppgi et annet navn med --name for å beholde begge. Koden er ikke brukt.
terminal-signed-in = Du er logget inn som { $name }. For å spille: { $command }
terminal-device-unnamed = enhet uten navn
terminal-device-current = denne
terminal-confirm-last-device = Dette er den eneste enheten din. Når den er logget ut, kan ingen være denne spilleren igjen. Fortsette?
terminal-signed-out = Enheten er logget ut.
terminal-others-signed-out = Alle andre enheter er logget ut, og kodene dine virker ikke lenger.
terminal-confirm-delete = Slette { $name } for godt? Du mister plasser, rating og chat, og navnet ditt fjernes fra spillene dine.
terminal-deleted = Spilleren din er slettet.

terminal-bot-one-server = Alle spillene må være på samme server.
terminal-bot-result = { $status ->
        [lost_seat] { $id }  mistet plassen: { $scores }
        [abandoned] { $id }  forlatt: { $scores }
       *[finished] { $id }  ferdig: { $scores }
    }
terminal-bot-mean = { $games } spill, { $points } poeng per spill

terminal-column-game = Spill
terminal-column-rounds = Runder
terminal-column-wins = Seire
terminal-column-points = Poeng
terminal-column-rating = Rating
terminal-column-finished = Fullført
terminal-column-place = Plassering
terminal-column-against = Mot
terminal-column-name = Navn
terminal-column-games = Spill
terminal-rating = { $settled ->
        [true] { $rating }
       *[false] { $rating }, ikke stabil ennå
    }
terminal-rating-change = Ratingen din går fra { $before } til { $after }.
terminal-no-record = Ingen spill er fullført ennå.
terminal-no-leaders = Ingen har en stabil rating ennå. Spill ratede kamper med: cardshed play --match
