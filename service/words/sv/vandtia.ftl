vandtia-option-no_special_finish = Inte gå ut på specialkort
vandtia-option-no_special_finish-summary = Du får inte gå ut på en tvåa, en tia eller ett ess.
vandtia-option-deal_size = Kort per lager
vandtia-option-deal_size-summary = Så många kort får du dolda, öppna och på handen.
vandtia-option-deal_size-3 = Tre
vandtia-option-deal_size-4 = Fyra
vandtia-option-invisible_seven = Osynliga sjuor
vandtia-option-invisible_seven-summary = En sjua går på allt, och kortet under gäller fortfarande.
vandtia-option-stacking = Bygga på
vandtia-option-stacking-summary = Före spelet får du lägga handkort på öppna kort av samma valör, hos vem som helst.
vandtia-option-voluntary_chance = Chansa fritt
vandtia-option-voluntary_chance-summary = Du får chansa även om du kan lägga.
vandtia-option-voluntary_pick_up = Ta upp fritt
vandtia-option-voluntary_pick_up-summary = Du får ta upp högen även om du kan lägga.
vandtia-option-chance = Chansa
vandtia-option-chance-summary = När inget går får du pröva talongens översta kort.
vandtia-option-invisible_three = Osynliga treor
vandtia-option-invisible_three-summary = En trea går på allt, och kortet under gäller fortfarande.
vandtia-option-invisible_five = Osynliga femmor
vandtia-option-invisible_five-summary = En femma går på allt, och kortet under gäller fortfarande.
vandtia-option-seven_or_lower = Sju eller lägre
vandtia-option-seven_or_lower-summary = På en sjua måste du lägga en sjua eller lägre, eller ett specialkort.
vandtia-option-eight_skips = Åttor hoppar över
vandtia-option-eight_skips-summary = För varje åtta du lägger får en spelare stå över.
vandtia-option-two_plays_again = Lägg igen på tvåa
vandtia-option-two_plays_again-summary = När du har lagt en tvåa lägger du igen ovanpå den.
vandtia-option-stalemate = Dödläge
vandtia-option-stalemate-summary = Avgör placeringen för dem som har kort kvar när en omgång bara går runt.
vandtia-option-stalemate-shared = Delad sistaplats
vandtia-option-stalemate-fewest_cards = Minst kort går före

vandtia-style-shithead = Shithead
vandtia-style-shithead-summary = Treor är osynliga, en sjua kräver sju eller lägre och åttor hoppar över. Du får alltid ta upp, men varken bygga på eller chansa.

vandtia-seven-twice = ”{ vandtia-option-seven_or_lower }” (seven_or_lower) går inte ihop med ”{ vandtia-option-invisible_seven }” (invisible_seven), eftersom en osynlig sjua aldrig räknas som högens översta kort.
vandtia-chance-is-off = ”{ vandtia-option-voluntary_chance }” (voluntary_chance) kräver ”{ vandtia-option-chance }” (chance), som är avstängt.
vandtia-layer-wrong = { $layer } behöver en lista med högst { $size } kort för var och en av de { $seats } platserna.

vandtia-a-rank = { $rank ->
        [2] en tvåa
        [3] en trea
        [4] en fyra
        [5] en femma
        [6] en sexa
        [7] en sjua
        [8] en åtta
        [9] en nia
        [10] en tia
        [11] en knekt
        [12] en dam
        [13] en kung
       *[14] ett ess
    }
vandtia-wrong-phase = { $phase ->
        [swap] Spelet har inte börjat. Byt kort mot dina öppna, eller säg att du är klar.
        [stack] Spelet har inte börjat. Bygg på öppna kort av samma valör, eller säg att du är klar.
       *[play] Spelet har börjat, så det är för sent att byta och bygga på.
    }
vandtia-no-stacking = Bordet spelar utan husregeln ”{ vandtia-option-stacking }”.
vandtia-not-in-hand = Du har inte { $card } på handen.
vandtia-card-not-held = Du har inte { $card }.
vandtia-no-face-up-card = Det ligger inget öppet kort där.
vandtia-no-face-down-card = Du har inget dolt kort där.
vandtia-too-many-swaps = Du har använt alla dina { $most } byten.
vandtia-rank-mismatch = Du kan inte bygga med { $rank } på { $under }. Valören måste vara densamma.
vandtia-no-cards = Välj minst ett kort att lägga.
vandtia-duplicate-card = Du angav { $card } fler gånger än du har kortet.
vandtia-mixed-ranks = Kort som läggs samtidigt måste ha samma valör.
vandtia-hand-first = Spela slut på handen före dina öppna kort.
vandtia-must-open = Du har lägsta kortet, så du måste börja med { $rank }.
vandtia-too-low = Du kan inte lägga { $rank } på { $top }. Lägg samma valör eller högre.
vandtia-too-low-through = Du kan inte lägga { $rank } på { $top }, som fortfarande gäller enligt husregeln ”{ $invisible ->
        [3] { vandtia-option-invisible_three }
        [5] { vandtia-option-invisible_five }
       *[7] { vandtia-option-invisible_seven }
    }”.
vandtia-too-high = Du kan inte lägga { $rank } på en sjua enligt husregeln ”{ vandtia-option-seven_or_lower }”.
vandtia-special-finish = Du får inte gå ut på { $rank } enligt husregeln ”{ vandtia-option-no_special_finish }”.
vandtia-play-before-chance = Du har ett kort som går, så du får inte chansa.
vandtia-play-before-pick-up = Du har ett kort som går, så du får inte ta upp högen.
vandtia-pile-empty = Högen är tom, så du måste lägga ett kort.
vandtia-stock-empty = Talongen är slut, så det går inte att chansa.
vandtia-no-chance = Bordet spelar utan husregeln ”{ vandtia-option-chance }”.
vandtia-must-flip = Du har bara dolda kort kvar, så du måste slå upp ett.
vandtia-cannot-flip-yet = Spela handen och dina öppna kort innan du slår upp ett dolt.

vandtia-event-phase_began = { $phase ->
        [swap] Alla får byta handkort mot sina öppna kort.
        [stack] Alla får bygga på öppna kort av samma valör.
       *[play] Spelet börjar.
    }
vandtia-event-swapped = { $you ->
        [true] Du lägger { $card } på bordet och tar { $taken }.
       *[false] { $name } lägger { $card } på bordet och tar { $taken }.
    }
vandtia-event-stacked = { $you ->
        [true] { $other_you ->
            [true] Du bygger på med { $card } hos dig själv.
           *[false] Du bygger på med { $card } hos { $other }.
        }
       *[false] { $other_you ->
            [true] { $name } bygger på med { $card } hos dig.
           *[false] { $name } bygger på med { $card } hos { $other }.
        }
    }
vandtia-event-played = { $you ->
        [true] { $or_lower ->
            [true] Du lägger { $cards }. Nästa kort måste vara 7 eller lägre.
           *[false] Du lägger { $cards }.
        }
       *[false] { $or_lower ->
            [true] { $name } lägger { $cards }. Nästa kort måste vara 7 eller lägre.
           *[false] { $name } lägger { $cards }.
        }
    }
vandtia-event-drew = { $you ->
        [true] Du drar { $cards }.
       *[false] { $count ->
            [one] { $name } drar ett kort.
           *[other] { $name } drar { $count } kort.
        }
    }
vandtia-event-chanced = { $you ->
        [true] { $fits ->
            [true] Du chansar och får { $card }, som går.
           *[false] Du chansar och får { $card }, som inte går.
        }
       *[false] { $fits ->
            [true] { $name } chansar och får { $card }, som går.
           *[false] { $name } chansar och får { $card }, som inte går.
        }
    }
vandtia-event-flipped = { $you ->
        [true] { $fits ->
            [true] Du slår upp { $card }, som går.
           *[false] Du slår upp { $card }, som inte går.
        }
       *[false] { $fits ->
            [true] { $name } slår upp { $card }, som går.
           *[false] { $name } slår upp { $card }, som inte går.
        }
    }
vandtia-event-picked_up = { $you ->
        [true] { $count ->
            [0] Du kan inte lägga, och det finns inget att ta upp.
            [one] Du tar upp ett kort.
           *[other] Du tar upp { $count } kort.
        }
       *[false] { $count ->
            [0] { $name } kan inte lägga, och det finns inget att ta upp.
            [one] { $name } tar upp ett kort.
           *[other] { $name } tar upp { $count } kort.
        }
    }
vandtia-event-burned = { $you ->
        [true] Du vänder högen.
       *[false] { $name } vänder högen.
    }
vandtia-event-skipped = { $you ->
        [true] Du får stå över.
       *[false] { $name } får stå över.
    }
vandtia-event-kept_turn = { $you ->
        [true] Du lägger igen.
       *[false] { $name } lägger igen.
    }
vandtia-event-position_repeated = Samma ställning har uppstått för tredje gången.
