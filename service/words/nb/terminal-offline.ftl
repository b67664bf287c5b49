offline-choose-one = { $count ->
        [0] dette spillet har ingen
       *[other] velg en av { $choices }
    }
