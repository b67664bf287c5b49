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

page-tienlen-aim = Bli først kvitt kortene dine. Du får ett poeng for hver spiller som kommer etter deg.
page-tienlen-order-title = Høyt og lavt
page-tienlen-order = 3 er laveste verdi og 2 høyeste. Ved lik verdi avgjør fargen.
page-tienlen-ranks = Verdier, fra lav til høy
page-tienlen-suits = Farger, fra lav til høy
page-tienlen-plays-title = Dette kan du legge
page-tienlen-plays = Ett kort, flere med samme verdi eller minst tre verdier på rad. En stige har aldri toere.
page-tienlen-pair = Par
page-tienlen-triple = Triss
page-tienlen-straight = Stige
page-tienlen-pair-run = Par-stige
page-tienlen-turn = Slå det som ligger, med samme type, like mange kort og et høyere toppkort, eller pass. Når alle de andre har passet, spiller den som la sist, ut fritt. Det første utspillet i spillet må inneholde det laveste kortet som er delt ut. Siden åpner vinneren av forrige runde.
page-tienlen-bombs-title = Bomber
page-tienlen-bombs = Firkort og par-stiger er bomber. Alle bomber kutter en enkelt toer. Firkort, eller en stige på minst fire par, kutter et par toere. En sterkere bombe slår en svakere: tre par, så firkort, så fire par og så videre. Bomber slår ikke noe annet.
