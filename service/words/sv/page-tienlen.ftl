page-tienlen-tagline = Vietnams klätterspel

page-tienlen-new-trick = Nytt stick
page-tienlen-to-beat = Korten att slå
page-tienlen-passed = Pass
page-tienlen-frozen = Utfryst
page-tienlen-pass = Passa
page-tienlen-move-pass = Passa

page-tienlen-open = Din tur: börja med { $card }.
page-tienlen-lead = Din tur: spela ut fritt.
page-tienlen-beat = Din tur: slå { $kind ->
       *[single] kortet
        [pair] paret
        [triple] trissen
        [quad] fyrtalet
        [straight] stegen
        [pair_run] parstegen
    } eller passa.
page-tienlen-chop = Din tur: hugg med en bomb eller passa.
page-tienlen-cannot-beat = Du kan inte slå det, så passa.
page-tienlen-may-chop = Din tur: du har passat, men får hugga med minst fyra par i följd.
page-tienlen-cannot-chop = Efter ett pass kan bara fyra par i följd hugga det. Passa igen.

page-tienlen-tip-open = Först av med korten vinner. Tryck på ditt lägsta kort, ensamt, i par eller i stege, och sedan Lägg.
page-tienlen-tip-lead = Lägg ett kort, flera lika eller minst tre i följd. Bli gärna av med låga kort tidigt.
page-tienlen-tip-beat = { $kind ->
       *[single] Tryck på ett ljust kort och sedan Lägg. Handen går från lågt till högt: 3 är lägst, 2 högst.
        [pair] Tryck på två lika ljusa kort och sedan Lägg. Eller passa och spara dem.
        [triple] Tryck på tre lika ljusa kort och sedan Lägg. Eller passa och spara dem.
        [straight] Tryck på { $count } ljusa kort i följd som slutar högre än dessa och sedan Lägg. Eller passa.
        [quad] Det här är en bomb. Bara en starkare slår den, och dina ljusa kort bildar en.
        [pair_run] Det här är en bomb. Bara en starkare slår den, och dina ljusa kort bildar en.
    }
page-tienlen-tip-chop = { $chops ->
        [some] Lägg högre i tvåor eller tryck på en hel bomb: fyrtal eller parstege. Eller passa.
       *[all] Bara en bomb duger. Tryck på alla dess kort, fyrtal eller parstege, och sedan Lägg.
    }
page-tienlen-tip-pass = { $kind ->
        [quad] Du behöver en starkare bomb.
        [pair_run] Du behöver en starkare bomb.
       *[other] { $twos ->
            [true] Det krävs högre tvåor eller rätt bomb.
           *[false] Du behöver samma sort, fast högre.
        }
    } När alla passar spelar den som lade sist ut igen.
page-tienlen-tip-locked-out = Fyra par i följd får hugga efter ett pass. Alla med minst åtta kort tillfrågas, så ingen vet vem som har dem.
