page-gather = Slå dere ned
page-finding = Leter etter spillere
page-bots-come = Boter tar de ledige plassene om
page-time-left = Tid igjen:
page-time-for-moves = Hvert trekk kan ta { $time }.
page-stop-waiting = Slutt å vente
page-bots-instead = Øv i stedet
page-seats-to-fill = { $count ->
        [one] Venter på én spiller til.
       *[other] Venter på { $count } spillere til.
    }
page-you-are-hurried = De andre venter på deg.
page-round-over = Runde { $round } er over
page-round-won = { $you ->
        [true] Du vinner runde { $round }
       *[false] { $name } vinner runde { $round }
    }
page-draw = Uavgjort
page-game-won = { $count ->
        [1] { $you ->
            [true] Du vinner!
           *[false] { $names } vinner!
        }
       *[other] { $names } deler seieren!
    }
page-standings-after = Totalt etter { $rounds } runder
page-round-result = runde { $round }: { $place }, { $points }
page-you-forfeited = Du gikk før slutten, så du regnes bak alle som ble.
page-all-forfeited = Alle ga opp, så den som gikk sist, kommer først.
page-only-result = Spillet er slettet, og bare resultatet er igjen.
page-rating-change = Ratingen din: { $before } → { $after }
page-you = deg
page-host = vert
page-left = gikk
page-kept-for = holdt av til { $name }
page-seat-bot = Gi plass { $number } til en bot
page-next-round = Neste runde
page-study = Studer runden
page-rematch = Omkamp
page-join-rematch = Bli med på omkamp
page-watch-rematch = Se omkampen
page-rematch-unrated = En omkamp teller ikke på ratingen.
page-another-match = Ny kamp

page-start-question = Starte uten de andre?
page-start-with-bots = Start med boter
page-start-with-bots-warning = Boter tar de ledige plassene, og kortene deles ut.
page-start-without = Start likevel
page-start-without-warning = De ledige plassene fjernes for godt, og kortene deles ut.
page-deal-now = Del ut nå
page-deal-now-warning = Kortene deles ut til alle, også til dem som ikke er klare.
