page-vandtia-tagline = Svensk klassiker der tieren vender

page-vandtia-stock = Stokk { $count }
page-vandtia-pile = Bunke { $count }
page-vandtia-burned = Vendt { $count }
page-vandtia-table-cards = Bordkort
page-vandtia-face-down = skjult kort
page-vandtia-face-down-known = { $card }, skjult
page-vandtia-done-swapping = Ferdig byttet
page-vandtia-done-stacking = Ferdig bygd
page-vandtia-stack = Bygg på
page-vandtia-stack-where = Bygge hvor?
page-vandtia-pick-up = Ta opp
page-vandtia-chance = Sjanse
page-vandtia-swap-for = Bytt mot { $card }
page-vandtia-stack-on = Bygg på din { $card }
page-vandtia-flip-card = Snu kort { $number }

page-vandtia-move-swap = Bytt { $card } mot { $taken }
page-vandtia-move-stack = { $own ->
        [true] Bygg på med { $card } hos deg selv
       *[false] Bygg på med { $card } hos { $name }
    }
page-vandtia-move = { $type ->
       *[ready] Si at du er ferdig
        [chance] Ta sjansen
        [pick_up] Ta opp bunken
    }

page-vandtia-swap-first = Trykk på et håndkort for å bytte.
page-vandtia-swap-second = Velg nå det åpne kortet du vil ta.
page-vandtia-no-swap = Du kan ikke bytte mer.
page-vandtia-may-stack = Du kan bygge på kort som lyser.
page-vandtia-no-match = Det kortet passer ingen steder.
page-vandtia-no-stack = Du har ingenting å bygge med.
page-vandtia-open = Din tur: åpne med { $card }.
page-vandtia-play-any = Din tur: legg hva du vil.
page-vandtia-play-higher = { $rank ->
        [A] Din tur: ess eller spesialkort.
       *[other] Din tur: legg { $rank } eller høyere.
    }
page-vandtia-play-lower = Din tur: legg { $rank } eller lavere.
page-vandtia-play-special = Din tur: bare spesialkort går.
page-vandtia-play-face-up = Din tur: legg et åpent kort.
page-vandtia-flip = Din tur: snu et skjult kort.
page-vandtia-chance-or-pick-up = Ingenting går: sjans eller ta opp.
page-vandtia-must-pick-up = Ingenting går: ta opp bunken.
page-vandtia-hindered = Ingenting går med husregelen «{ $rule }»: { $chance ->
        [true] sjans eller ta opp
       *[false] ta opp
    }.

page-vandtia-tip-swap = Først tom for kort vinner. De åpne kortene spilles sist, så legg høye kort, toere og tiere der.
page-vandtia-tip-stack = Trykk på et lyst kort og så Bygg på. { $draws ->
        [true] Gi bort lave kort: du trekker nye.
       *[false] Gi bort lave kort.
    }
page-vandtia-tip-no-stack = Ingen åpne kort har en verdi du har på hånden. Trykk på Ferdig bygd.
page-vandtia-tip-open = Det laveste vanlige kortet åpner. Trykk på ett eller flere lyse kort og så Legg.
page-vandtia-tip-play = Trykk på lyse kort med samme verdi og så Legg. En toer går på alt, og en tier vender bunken.
page-vandtia-tip-face-up = Hånden er tom, så nå gjelder de åpne kortene dine. Trykk på et lyst og så Legg.
page-vandtia-tip-flip = Trykk på et skjult kort. Går det, blir det lagt. Ellers tar du opp både det og bunken.
page-vandtia-tip-chance = Sjanse snur øverste kort i stokken. Går det, er du reddet. Ellers tar du opp det og bunken.
page-vandtia-tip-pick-up = Når ingenting går, tar du bunken opp på hånden, og neste spiller begynner på en ny.
