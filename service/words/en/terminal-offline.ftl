# Games that are played with no server.

offline-choose-one =
    { $count ->
        [0] this game has none
       *[other] choose one of { $choices }
    }
