page-set-up = Nytt bord
page-set-up-in-club = Ordna ett bord i { $club }
page-players = Spelare
page-table-for = Bord för
page-player-count = { $count } spelare
page-seat = Plats { $number }
page-me = Jag
page-a-friend = En vän
page-style = Variant
page-classic = Klassisk
page-classic-summary = Spelet som det brukar läras ut, utan husregler.
page-house-rules = { $count ->
        [0] Husregler
        [one] Husregler ({ $count } ändrad)
       *[other] Husregler ({ $count } ändrade)
    }
page-void-by-seats = Den kan aldrig gälla vid ett bord för { $seats }.
page-void-by-rule = Den kan aldrig gälla med ”{ $rule }”.
page-void-by-both = Vid ett bord för { $seats } kan den aldrig gälla med ”{ $rule }”.
page-evening = Partiet
page-length = Längd
page-round-count = { $count ->
        [0] Tills vi slutar
        [one] { $count } omgång
       *[other] { $count } omgångar
    }
page-clock = Tid per drag
page-clock-choice = { $count ->
        [0] Ingen klocka
        [60] 1 minut
        [300] 5 minuter
        [3600] 1 timme
        [43200] 12 timmar
        [86400] 1 dygn
        [172800] 2 dygn
        [259200] 3 dygn
        [604800] 7 dygn
        [1209600] 14 dygn
       *[other] { $count } sekunder
    }
page-slow-summary = Ni behöver inte vara här samtidigt. Startsidan visar var det är din tur, och en bott spelar åt den som är sen.
page-bot-pace = Bottar väntar
page-bot-pace-choice = { $count ->
        [0] Inte alls
        [one] { $count } sekund
       *[other] { $count } sekunder
    }
page-shuffle-seats = Lotta platserna
page-shuffle-seats-summary = Platserna lottas före första given.
page-hints = Tips
page-hints-summary = Alla spelare kan fråga vilket drag som är bäst.
page-public = Öppet för alla
page-public-summary = Bordet visas på startsidan, och vem som helst kan vara med.
page-create-and-invite = Skapa och bjud in
page-open-to-club = Öppna bordet
page-deal = Dela ut
