page-game-over = Partiet är slut
page-ready = redo
page-last-place = { page-place }

page-sit = Slå dig ner
page-return = Ta tillbaka platsen
page-reserve = Paxa en plats
page-cancel-reservation = Släpp din paxade plats
page-invite-needed = Be en spelare om inbjudan om du vill vara med.
page-removed = Värden tog bort dig. Du behöver den nya inbjudan för att vara med igen.
page-no-seat = { $why ->
        [last] Det här är sista omgången, så ingen plats blir ledig.
        [bots] Alla platser är tagna, men värden kan ge dig en bots plats.
       *[full] Alla platser är tagna.
    }
page-invite = Bjud in vänner
page-share-table = Dela bordet
page-invite-link = Inbjudan att spela
page-watch-link = Länk för åskådare
page-local-only = Länkarna fungerar bara på den här datorn. För att få med vänner startar du servern med --host 0.0.0.0 och öppnar dess nätverksadress.

page-leave = Lämna bordet
page-leave-question = Lämna bordet?
page-leave-seat = Din plats blir ledig för någon annan. Du behåller poängen du har vunnit.
page-leave-round = { $cards ->
        [forfeit] En bot spelar dina kort. Är du inte tillbaka före slutet hamnar du efter alla som stannade.
        [final] En bot spelar dina kort, och du kan inte komma tillbaka. Du hamnar efter dem som stannade, men före dem som gav upp tidigare.
        [none] En bot tar din plats resten av omgången.
       *[yours] En bot spelar dina kort, och resultatet räknas som ditt.
    }
page-leave-return = Du kan ta tillbaka platsen så länge omgången pågår.
page-leave-tournament = En bot spelar dina kort. Om du inte är tillbaka när bordet är klart kommer du sist vid det, och pausas i turneringen.
page-last-person = { $playing ->
        [true] Ingen annan sitter vid bordet, så bottarna spelar klart omgången direkt och partiet tar slut.
       *[false] Ingen annan sitter vid bordet, så partiet tar slut.
    }
page-remove = Ta bort { $name }
page-remove-question = Ta bort { $name }?
page-remove-person = Spelaren förlorar sin plats och behöver en ny inbjudan för att komma tillbaka. Inbjudan som du har delat slutar gälla.
page-remove-bot = { $when ->
        [never] En ersättare spelar dess kort. Det här är sista omgången, så ingen annan kan ta platsen.
        [later] En ersättare spelar dess kort. Någon kan paxa platsen och får den när omgången är slut.
       *[now] Platsen blir ledig för någon annan.
    }
page-free-bots-seat = Frigör en bots plats
page-end = Avsluta partiet
page-end-question = Avsluta partiet?
page-end-warning = Partiet tar slut för alla. En pågående omgång ger inga poäng.
page-hurry = Skynda på
page-hurry-question = Be dem skynda på?
page-hurry-warning = De du väntar på får minst en minut. Gör de inget fortsätter bordet utan dem.

page-menu = Bordsmeny
page-this-table = Det här bordet
page-study-any = Studera en omgång
page-history = Senaste dragen, nyast först
page-pace = Kortens tempo
page-pace-relaxed = Lugnt
page-pace-normal = Lagom
page-pace-brisk = Raskt
page-pace-instant = Direkt
page-sound = Ljud vid din tur
page-buzz = Vibration vid din tur
page-tips = Råd för nybörjare
