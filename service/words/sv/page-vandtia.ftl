page-vandtia-tagline = Klassikern där tian vänder

page-vandtia-stock = Talong { $count }
page-vandtia-pile = Hög { $count }
page-vandtia-burned = Vända { $count }
page-vandtia-table-cards = Bordskort
page-vandtia-face-down = dolt kort
page-vandtia-face-down-known = { $card }, dolt
page-vandtia-done-swapping = Bytt klart
page-vandtia-done-stacking = Byggt klart
page-vandtia-stack = Bygg på
page-vandtia-stack-where = Bygga var?
page-vandtia-pick-up = Ta upp
page-vandtia-chance = Chansa
page-vandtia-swap-for = Byt mot { $card }
page-vandtia-stack-on = Bygg på din { $card }
page-vandtia-flip-card = Slå upp kort { $number }

page-vandtia-move-swap = Byt { $card } mot { $taken }
page-vandtia-move-stack = { $own ->
        [true] Bygg på med { $card } hos dig själv
       *[false] Bygg på med { $card } hos { $name }
    }
page-vandtia-move = { $type ->
       *[ready] Säg att du är klar
        [chance] Chansa
        [pick_up] Ta upp högen
    }

page-vandtia-swap-first = Tryck på ett handkort för att byta.
page-vandtia-swap-second = Välj nu det öppna kort du vill ta.
page-vandtia-no-swap = Du kan inte byta mer.
page-vandtia-may-stack = Du kan bygga på kort som lyser.
page-vandtia-no-match = Det kortet passar ingenstans.
page-vandtia-no-stack = Du har inget att bygga med.
page-vandtia-open = Din tur: börja med { $card }.
page-vandtia-play-any = Din tur: lägg vad du vill.
page-vandtia-play-higher = { $rank ->
        [A] Din tur: ess eller specialkort.
       *[other] Din tur: lägg { $rank } eller högre.
    }
page-vandtia-play-lower = Din tur: lägg { $rank } eller lägre.
page-vandtia-play-special = Din tur: bara specialkort går.
page-vandtia-play-face-up = Din tur: lägg ett öppet kort.
page-vandtia-flip = Din tur: slå upp ett dolt kort.
page-vandtia-chance-or-pick-up = Inget går: chansa eller ta upp.
page-vandtia-must-pick-up = Inget går: ta upp högen.
page-vandtia-hindered = Inget går med husregeln ”{ $rule }”: { $chance ->
        [true] chansa eller ta upp
       *[false] ta upp
    }.

page-vandtia-tip-swap = Först av med korten vinner. De öppna korten spelas sist, så lägg höga kort, tvåor och tior där.
page-vandtia-tip-stack = Tryck på ett ljust kort och sedan Bygg på. { $draws ->
        [true] Ge bort låga kort: du får dra nya.
       *[false] Ge bort låga kort.
    }
page-vandtia-tip-no-stack = Inget öppet kort har en valör som du har på handen. Tryck på Byggt klart.
page-vandtia-tip-open = Lägsta vanliga kortet börjar. Tryck på ett eller flera ljusa kort och sedan Lägg.
page-vandtia-tip-play = Tryck på ljusa kort av samma valör och sedan Lägg. En tvåa går på allt, och en tia vänder högen.
page-vandtia-tip-face-up = Handen är tom, så nu gäller dina öppna kort. Tryck på ett ljust och sedan Lägg.
page-vandtia-tip-flip = Tryck på ett dolt kort. Går det så läggs det. Annars tar du upp det och högen.
page-vandtia-tip-chance = Chansa drar talongens översta kort. Går det klarar du dig. Annars tar du upp det och högen.
page-vandtia-tip-pick-up = När inget går tar du upp högen på handen, och nästa spelare börjar på en ny.
