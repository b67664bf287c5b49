page-at-this-table = Ved dette bordet
page-house-rule = { $rule }: { $choice }
page-rules-come-first = Disse går foran reglene nedenfor.
page-no-house-rules = Det er ingen husregler.
page-rules-idle = Valgt, men uten virkning ved et slikt bord: { $rules }.
page-rules-aim = Målet
page-rules-turn = Når det er din tur

page-tienlen-aim = Bli først kvitt kortene dine. { $scoring ->
        [cards_left] Da er runden slutt, og hver av de andre betaler deg ett poeng for hvert kort de har igjen.
       *[places] Du får ett poeng for hver spiller som kommer etter deg.
    }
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
page-tienlen-pass-lapses = Har du passet, får du en ny sjanse når noen har lagt.
page-tienlen-pass-holds = Har du passet, står du over resten av stikket{ $four_pairs ->
        [true] , med mindre du kan kutte med minst fire par på rad.
       *[false] {"."}
    }
page-tienlen-bombs-title = Bomber
page-tienlen-bombs = Firkort og par-stiger er bomber. Alle bomber kutter en enkelt toer. Firkort, eller en stige på minst fire par, kutter et par toere. En sterkere bombe slår en svakere: tre par, så firkort, så fire par og så videre. Bomber slår ikke noe annet.
page-tienlen-chops = Å legge en bombe på toere eller på en annen bombe kalles å kutte.
page-tienlen-free-chops = { page-tienlen-chops } Det koster ingen poeng, med mindre husregelen «{ tienlen-option-penalties }» er på.
page-tienlen-costs-title = Hva toere og bomber koster
page-tienlen-worth = En svart toer er verdt 1 poeng og en rød 2. Tre par på rad er verdt 3, firkort 4 og minst fire par på rad 6. Fire toere regnes som toere.
page-tienlen-chop-cost = Den som blir kuttet sist i et stikk, betaler den som kuttet, for alt som er kuttet i stikket. En bombe på noens siste kort er ikke et kutt.
page-tienlen-leftovers = { $scoring ->
        [cards_left] Alle betaler dessuten vinneren for toerne og bombene de har igjen.
       *[places] Den som kommer sist, betaler for toerne og bombene sine til spilleren rett foran.
    }
page-tienlen-frozen-cost = Har du ikke lagt noe kort når den første går ut, blir du utfryst og kommer sist. Du betaler vinneren for toerne og bombene dine, og { $scoring ->
        [cards_left] dobbelt for hvert kort.
       *[places] ett poeng for hver motspiller ved bordet.
    }
page-tienlen-settled = Poengene endres først når runden er slutt.
page-tienlen-instant-win = En hånd som vinner rett etter utdelingen, avslutter runden. { $scoring ->
        [cards_left] Hver av de andre betaler vinneren 13 poeng og ikke noe mer.
       *[places] De andre deler sisteplassen og får ingen poeng.
    }

page-vandtia-aim = Bli først kvitt kortene dine: hånden, så de åpne kortene og til slutt de skjulte under dem. Du får ett poeng for hver spiller som kommer etter deg.
page-vandtia-before-title = Før spillet
page-vandtia-before = Bytt først håndkort mot dine egne åpne kort, så du sparer de gode til slutten. { $stacking ->
        [false] Så begynner spillet.
       *[true] Bygg så på med håndkort på åpne kort med samme verdi, hos hvem som helst, og trekk nye.
    }
page-vandtia-turn = Det laveste håndkortet åpner. Legg ett eller flere kort med samme verdi, likt med det øverste i bunken eller høyere, og trekk opp til full hånd. Fargen betyr ingenting. { $chance ->
        [false] Kan du ikke legge, tar du opp bunken.
       *[true] Kan du ikke legge, tar du opp bunken eller tar sjansen på det øverste kortet i stokken. Går ikke det, får du både kortet og bunken.
    }
page-vandtia-ranks = Fra lavt til høyt
page-vandtia-special-title = Spesialkort
page-vandtia-special = En toer går på alt, og alt går på den. En tier går på alt og vender bunken ut av spillet, og det gjør fire like på rad også. Den som vender, legger en gang til.
page-vandtia-resets = Nullstiller
page-vandtia-burns = Vender
page-vandtia-burns-too = Vender også
page-vandtia-end-title = Slutten
page-vandtia-end = Når stokken og hånden er tomme, legger du de åpne kortene dine. Deretter snur du ett skjult kort hver tur. Går det ikke, tar du opp både det og bunken. En runde som går i ring, ender fastlåst, og de som har kort igjen, { $stalemate ->
        [fewest_cards] plasseres etter færrest kort.
       *[shared] deler sisteplassen.
    }
