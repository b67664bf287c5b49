offline-choose-one = { $count ->
        [0] det här spelet har inga
       *[other] välj något av { $choices }
    }
