vandtia-option-no_special_finish = Ikke gå ut på spesialkort
vandtia-option-no_special_finish-summary = Du kan ikke gå ut på en toer, en tier eller et ess.
vandtia-option-deal_size = Kort per lag
vandtia-option-deal_size-summary = Så mange kort får du skjult, åpent og på hånden.
vandtia-option-deal_size-3 = Tre
vandtia-option-deal_size-4 = Fire
vandtia-option-invisible_seven = Usynlige sjuere
vandtia-option-invisible_seven-summary = En sjuer går på alt, og kortet under gjelder fortsatt.
vandtia-option-stacking = Bygge på
vandtia-option-stacking-summary = Før spillet kan du legge håndkort på åpne kort med samme verdi, hos hvem som helst.
vandtia-option-voluntary_chance = Fri sjanse
vandtia-option-voluntary_chance-summary = Du kan ta sjansen selv om du kan legge.
vandtia-option-voluntary_pick_up = Ta opp fritt
vandtia-option-voluntary_pick_up-summary = Du kan ta opp bunken selv om du kan legge.
vandtia-option-chance = Ta sjansen
vandtia-option-chance-summary = Når ingenting går, kan du prøve det øverste kortet i stokken.
vandtia-option-invisible_three = Usynlige treere
vandtia-option-invisible_three-summary = En treer går på alt, og kortet under gjelder fortsatt.
vandtia-option-invisible_five = Usynlige femmere
vandtia-option-invisible_five-summary = En femmer går på alt, og kortet under gjelder fortsatt.
vandtia-option-seven_or_lower = Sju eller lavere
vandtia-option-seven_or_lower-summary = På en sjuer må du legge en sjuer eller lavere, eller et spesialkort.
vandtia-option-eight_skips = Åttere hopper over
vandtia-option-eight_skips-summary = For hver åtter du legger, må én spiller stå over.
vandtia-option-two_plays_again = Toer gir ny tur
vandtia-option-two_plays_again-summary = Når du har lagt en toer, legger du en gang til oppå den.
vandtia-option-stalemate = Fastlåst runde
vandtia-option-stalemate-summary = Avgjør plasseringen til dem som har kort igjen når en runde går i ring.
vandtia-option-stalemate-shared = Delt sisteplass
vandtia-option-stalemate-fewest_cards = Færrest kort går foran

vandtia-style-shithead = Shithead
vandtia-style-shithead-summary = Treere er usynlige, en sjuer krever sju eller lavere, og åttere hopper over. Du kan alltid ta opp, men verken bygge på eller ta sjansen.

vandtia-seven-twice = «{ vandtia-option-seven_or_lower }» (seven_or_lower) kan ikke kombineres med «{ vandtia-option-invisible_seven }» (invisible_seven), siden en usynlig sjuer aldri regnes som øverst i bunken.
vandtia-chance-is-off = «{ vandtia-option-voluntary_chance }» (voluntary_chance) krever «{ vandtia-option-chance }» (chance), som er slått av.
vandtia-layer-wrong = { $layer } trenger en liste med høyst { $size } kort for hver av de { $seats } plassene.

vandtia-a-rank = { $rank ->
        [2] en toer
        [3] en treer
        [4] en firer
        [5] en femmer
        [6] en sekser
        [7] en sjuer
        [8] en åtter
        [9] en nier
        [10] en tier
        [11] en knekt
        [12] en dame
        [13] en konge
       *[14] et ess
    }
vandtia-wrong-phase = { $phase ->
        [swap] Spillet har ikke begynt. Bytt kort mot de åpne kortene dine, eller si at du er klar.
        [stack] Spillet har ikke begynt. Bygg på åpne kort med samme verdi, eller si at du er klar.
       *[play] Spillet har begynt, så det er for sent å bytte og bygge på.
    }
vandtia-no-stacking = Bordet spiller uten husregelen «{ vandtia-option-stacking }».
vandtia-not-in-hand = Du har ikke { $card } på hånden.
vandtia-card-not-held = Du har ikke { $card }.
vandtia-no-face-up-card = Det ligger ikke noe åpent kort der.
vandtia-no-face-down-card = Du har ikke noe skjult kort der.
vandtia-too-many-swaps = Du har brukt alle de { $most } byttene dine.
vandtia-rank-mismatch = Du kan ikke bygge med { $rank } på { $under }. Verdien må være den samme.
vandtia-no-cards = Velg minst ett kort å legge.
vandtia-duplicate-card = Du oppga { $card } flere ganger enn du har kortet.
vandtia-mixed-ranks = Kort som legges sammen, må ha samme verdi.
vandtia-hand-first = Spill hånden tom før du legger de åpne kortene.
vandtia-must-open = Du har det laveste kortet, så du må åpne med { $rank }.
vandtia-too-low = Du kan ikke legge { $rank } på { $top }. Legg samme verdi eller høyere.
vandtia-too-low-through = Du kan ikke legge { $rank } på { $top }, som fortsatt gjelder etter husregelen «{ $invisible ->
        [3] { vandtia-option-invisible_three }
        [5] { vandtia-option-invisible_five }
       *[7] { vandtia-option-invisible_seven }
    }».
vandtia-too-high = Du kan ikke legge { $rank } på en sjuer etter husregelen «{ vandtia-option-seven_or_lower }».
vandtia-special-finish = Du kan ikke gå ut på { $rank } etter husregelen «{ vandtia-option-no_special_finish }».
vandtia-play-before-chance = Du har et kort som går, så du kan ikke ta sjansen.
vandtia-play-before-pick-up = Du har et kort som går, så du kan ikke ta opp bunken.
vandtia-pile-empty = Bunken er tom, så du må legge et kort.
vandtia-stock-empty = Stokken er tom, så du kan ikke ta sjansen.
vandtia-no-chance = Bordet spiller uten husregelen «{ vandtia-option-chance }».
vandtia-must-flip = Du har bare skjulte kort igjen, så du må snu ett.
vandtia-cannot-flip-yet = Spill hånden og de åpne kortene før du snur et skjult.

vandtia-event-phase_began = { $phase ->
        [swap] Alle kan bytte håndkort mot de åpne kortene sine.
        [stack] Alle kan bygge på åpne kort med samme verdi.
       *[play] Spillet begynner.
    }
vandtia-event-swapped = { $you ->
        [true] Du legger { $card } på bordet og tar { $taken }.
       *[false] { $name } legger { $card } på bordet og tar { $taken }.
    }
vandtia-event-stacked = { $you ->
        [true] { $other_you ->
            [true] Du bygger på med { $card } hos deg selv.
           *[false] Du bygger på med { $card } hos { $other }.
        }
       *[false] { $other_you ->
            [true] { $name } bygger på med { $card } hos deg.
           *[false] { $name } bygger på med { $card } hos { $other }.
        }
    }
vandtia-event-played = { $you ->
        [true] { $or_lower ->
            [true] Du legger { $cards }. Neste kort må være 7 eller lavere.
           *[false] Du legger { $cards }.
        }
       *[false] { $or_lower ->
            [true] { $name } legger { $cards }. Neste kort må være 7 eller lavere.
           *[false] { $name } legger { $cards }.
        }
    }
vandtia-event-drew = { $you ->
        [true] Du trekker { $cards }.
       *[false] { $count ->
            [one] { $name } trekker et kort.
           *[other] { $name } trekker { $count } kort.
        }
    }
vandtia-event-chanced = { $you ->
        [true] { $fits ->
            [true] Du tar sjansen og får { $card }, som går.
           *[false] Du tar sjansen og får { $card }, som ikke går.
        }
       *[false] { $fits ->
            [true] { $name } tar sjansen og får { $card }, som går.
           *[false] { $name } tar sjansen og får { $card }, som ikke går.
        }
    }
vandtia-event-flipped = { $you ->
        [true] { $fits ->
            [true] Du snur { $card }, som går.
           *[false] Du snur { $card }, som ikke går.
        }
       *[false] { $fits ->
            [true] { $name } snur { $card }, som går.
           *[false] { $name } snur { $card }, som ikke går.
        }
    }
vandtia-event-picked_up = { $you ->
        [true] { $count ->
            [0] Du kan ikke legge, og det er ingenting å ta opp.
            [one] Du tar opp ett kort.
           *[other] Du tar opp { $count } kort.
        }
       *[false] { $count ->
            [0] { $name } kan ikke legge, og det er ingenting å ta opp.
            [one] { $name } tar opp ett kort.
           *[other] { $name } tar opp { $count } kort.
        }
    }
vandtia-event-burned = { $you ->
        [true] Du vender bunken.
       *[false] { $name } vender bunken.
    }
vandtia-event-skipped = { $you ->
        [true] Du må stå over.
       *[false] { $name } må stå over.
    }
vandtia-event-kept_turn = { $you ->
        [true] Du legger en gang til.
       *[false] { $name } legger en gang til.
    }
vandtia-event-position_repeated = Samme stilling har oppstått for tredje gang.
