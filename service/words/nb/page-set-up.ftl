page-set-up = Nytt bord
page-set-up-in-club = Sett opp et bord i { $club }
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
page-void-by-seats = Den kan aldri gjelde ved et bord for { $seats }.
page-void-by-rule = Den kan aldri gjelde med «{ $rule }».
page-void-by-both = Ved et bord for { $seats } kan den aldri gjelde med «{ $rule }».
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
        [3600] 1 time
        [43200] 12 timer
        [86400] 1 døgn
        [172800] 2 døgn
        [259200] 3 døgn
        [604800] 7 døgn
        [1209600] 14 døgn
       *[other] { $count } sekunder
    }
page-slow-summary = Dere trenger ikke være her samtidig. Forsiden viser hvor det er din tur, og en bot spiller for den som er sen.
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
page-open-to-club = Åpne bordet
page-deal = Del ut
