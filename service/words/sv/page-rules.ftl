page-at-this-table = Vid det här bordet
page-house-rule = { $rule }: { $choice }
page-rules-come-first = De här går före reglerna nedan.
page-no-house-rules = Det finns inga husregler.
page-rules-idle = Valt, men utan verkan vid ett sådant här bord: { $rules }.
page-rules-aim = Målet
page-rules-turn = När det är din tur

page-tienlen-aim = Bli först av med dina kort. { $scoring ->
        [cards_left] Då är omgången slut, och var och en av de andra betalar dig en poäng för varje kort de har kvar.
       *[places] Du får en poäng för varje spelare som kommer efter dig.
    }
page-tienlen-order-title = Högt och lågt
page-tienlen-order = 3 är lägsta valören och 2 högsta. Vid lika valör avgör färgen.
page-tienlen-ranks = Valörer, från låg till hög
page-tienlen-suits = Färger, från låg till hög
page-tienlen-plays-title = Det här kan du lägga
page-tienlen-plays = Ett kort, flera av samma valör eller minst tre valörer i följd. En tvåa får aldrig ingå i en stege.
page-tienlen-pair = Par
page-tienlen-triple = Triss
page-tienlen-straight = Stege
page-tienlen-pair-run = Parstege
page-tienlen-turn = Slå det som ligger med samma sort, lika många kort och ett högre toppkort, eller passa. När alla andra har passat spelar den som lade sist ut fritt. Partiets första utspel måste innehålla det lägsta kort som delats ut. Sedan börjar den som vann förra omgången.
page-tienlen-pass-lapses = Har du passat får du en ny chans när någon har lagt.
page-tienlen-pass-holds = Har du passat står du över resten av sticket{ $four_pairs ->
        [true] , om du inte kan hugga med minst fyra par i följd.
       *[false] {"."}
    }
page-tienlen-bombs-title = Bomber
page-tienlen-bombs = Fyrtal och parstegar är bomber. Alla bomber slår en ensam tvåa. Ett fyrtal, eller en stege på minst fyra par, slår ett par i tvåor. En starkare bomb slår en svagare: tre par, sedan fyrtal, sedan fyra par och så vidare. Bomber slår inget annat.
page-tienlen-chops = Att lägga en bomb på tvåor eller på en annan bomb kallas att hugga.
page-tienlen-free-chops = { page-tienlen-chops } Det kostar inga poäng, om inte husregeln ”{ tienlen-option-penalties }” är på.
page-tienlen-costs-title = Vad tvåor och bomber kostar
page-tienlen-worth = En svart tvåa är värd 1 poäng och en röd 2. Tre par i följd är värda 3, fyrtal 4 och minst fyra par i följd 6. Fyra tvåor räknas som tvåor.
page-tienlen-chop-cost = Den som huggs sist i ett stick betalar den som högg för allt som huggits i sticket. En bomb på någons sista kort är inget hugg.
page-tienlen-leftovers = { $scoring ->
        [cards_left] Alla betalar dessutom vinnaren för de tvåor och bomber de har kvar.
       *[places] Den som kommer sist betalar för sina kvarvarande tvåor och bomber till spelaren närmast före.
    }
page-tienlen-frozen-cost = Har du inte lagt något kort när den första går ut blir du utfryst och kommer sist. Du betalar vinnaren för dina tvåor och bomber, och { $scoring ->
        [cards_left] dubbelt för varje kort.
       *[places] en poäng för varje motspelare vid bordet.
    }
page-tienlen-settled = Poängen ändras först när omgången är slut.
page-tienlen-instant-win = En hand som vinner direkt i given avslutar omgången. { $scoring ->
        [cards_left] Var och en av de andra betalar vinnaren 13 poäng och inget mer.
       *[places] De andra delar sistaplatsen och får inga poäng.
    }

page-vandtia-aim = Bli först av med dina kort: handen, sedan de öppna korten och sist de dolda under dem. Du får en poäng för varje spelare som kommer efter dig.
page-vandtia-before-title = Före spelet
page-vandtia-before = Byt först handkort mot dina egna öppna kort, så att de bra sparas till slutet. { $stacking ->
        [false] Sedan börjar spelet.
       *[true] Bygg sedan på med handkort på öppna kort av samma valör, hos vem som helst, och dra nya.
    }
page-vandtia-turn = Lägsta handkortet börjar. Lägg ett eller flera kort av samma valör, lika med högens översta eller högre, och dra upp till full hand. Färgen spelar ingen roll. { $chance ->
        [false] Kan du inte lägga tar du upp högen.
       *[true] Kan du inte lägga tar du upp högen eller chansar på talongens översta kort. Går inte det får du ta upp både kortet och högen.
    }
page-vandtia-ranks = Från lågt till högt
page-vandtia-special-title = Specialkort
page-vandtia-special = En tvåa går på allt, och allt går på den. En tia går på allt och vänder högen, och fyra lika i följd vänder också. Den som vänder får lägga igen.
page-vandtia-resets = Nollar
page-vandtia-burns = Vänder
page-vandtia-burns-too = Vänder också
page-vandtia-end-title = Slutet
page-vandtia-end = När talongen och handen är tomma lägger du dina öppna kort. Därefter slår du upp ett dolt kort varje tur. Går det inte tar du upp det och högen. En omgång som bara går runt slutar i dödläge, och de som har kort kvar { $stalemate ->
        [fewest_cards] placeras efter minst antal kort.
       *[shared] delar sistaplatsen.
    }
