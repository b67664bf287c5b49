page-tienlen-tagline = Vietnams klatrespill

page-tienlen-new-trick = Nytt stikk
page-tienlen-to-beat = Kortene som må slås
page-tienlen-passed = Pass
page-tienlen-frozen = Utfryst
page-tienlen-pass = Pass
page-tienlen-move-pass = Pass

page-tienlen-open = Din tur: åpne med { $card }.
page-tienlen-lead = Din tur: spill ut fritt.
page-tienlen-beat = Din tur: slå { $kind ->
       *[single] kortet
        [pair] paret
        [triple] trissen
        [quad] firkortet
        [straight] stigen
        [pair_run] par-stigen
    } eller pass.
page-tienlen-chop = Din tur: kutt med en bombe eller pass.
page-tienlen-cannot-beat = Du kan ikke slå det, så pass.
page-tienlen-may-chop = Din tur: du har passet, men kan kutte med minst fire par på rad.
page-tienlen-cannot-chop = Etter pass kan bare fire par på rad kutte det. Pass igjen.

page-tienlen-tip-open = Først tom for kort vinner. Trykk på ditt laveste kort, alene, i par eller i stige, og så Legg.
page-tienlen-tip-lead = Legg ett kort, flere like eller minst tre på rad. Bli gjerne kvitt lave kort tidlig.
page-tienlen-tip-beat = { $kind ->
       *[single] Trykk på ett lyst kort og så Legg. Hånden går fra lavt til høyt: 3 er lavest, 2 høyest.
        [pair] Trykk på to like lyse kort og så Legg. Eller pass, og spar dem til senere.
        [triple] Trykk på tre like lyse kort og så Legg. Eller pass, og spar dem til senere.
        [straight] Trykk på { $count } lyse kort på rad som ender høyere enn disse, og så Legg. Eller pass.
        [quad] Dette er en bombe. Bare en sterkere slår den, og de lyse kortene dine danner en.
        [pair_run] Dette er en bombe. Bare en sterkere slår den, og de lyse kortene dine danner en.
    }
page-tienlen-tip-chop = { $chops ->
        [some] Legg høyere i toere, eller trykk på en hel bombe: firkort eller par-stige. Eller pass.
       *[all] Bare en bombe holder. Trykk på alle kortene i den, firkort eller par-stige, og så Legg.
    }
page-tienlen-tip-pass = { $kind ->
        [quad] Du trenger en sterkere bombe.
        [pair_run] Du trenger en sterkere bombe.
       *[other] { $twos ->
            [true] Det må høyere toere eller rett bombe til.
           *[false] Du trenger samme type, bare høyere.
        }
    } Når alle passer, spiller den som la sist, ut igjen.
page-tienlen-tip-locked-out = Fire par på rad kan kutte etter pass. Alle med minst åtte kort blir spurt, så ingen vet hvem som har dem.
