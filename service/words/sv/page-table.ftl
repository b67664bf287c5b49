page-card = { $suit ->
        [S] spader
        [C] klöver
        [D] ruter
       *[H] hjärter
    } { $rank ->
        [J] knekt
        [Q] dam
        [K] kung
        [A] ess
       *[other] { $rank }
    }
page-choosable = { $card }{ $count ->
        [1] {""}
       *[other] , { $chosen } av { $count } valda
    }{ $playable ->
        [true] , går att lägga
       *[false] {""}
    }
page-hand = { $you ->
        [true] Din hand
       *[false] Hand
    }, { $count } kort
page-provisional = preliminär
page-open-seat = Ledig plats
page-to-act = på tur
page-points = { $points } poäng
page-score = { $points } p
page-place = { $place }:a
page-hours-left = { $hours } h

page-connection = { $state ->
       *[live] Live
        [connecting] Ansluter
        [reconnecting] Avbrott
        [behind] Efter
        [ended] Slut
    }
page-round = { $rounds ->
        [0] Omgång { $round }
        [1] En omgång
       *[other] Omgång { $round }/{ $rounds }
    }
page-rated = rankad
page-preset = vald giv

page-play = Lägg
page-move-play = Lägg { $cards }
page-moves = Drag
page-hint = Tips
page-thinking = Tänker ut ett tips…
page-advice = Tips: { $move }.
page-sending = Ditt drag är på väg…
page-cut-off = Kontakten är bruten, så det här kan vara gammalt. Ansluter igen…
page-behind = Partiet har kommit längre än så här.
page-jump = Hoppa till nu
page-watching = Du tittar på.
page-finished-in = Du kom { $place }.
page-waiting-for = Väntar på { $names }.
page-waiting-for-many = Väntar på { $count } spelare.

page-gather = Slå er ner
page-finding = Söker spelare
page-bots-come = Bottar tar de lediga platserna om
page-stop-waiting = Sluta vänta
page-bots-instead = Öva i stället
page-seats-to-fill = { $count ->
        [one] Väntar på en spelare till.
       *[other] Väntar på { $count } spelare till.
    }
page-you-are-hurried = De andra väntar på dig.
page-round-over = Omgång { $round } är slut
page-round-won = { $you ->
        [true] Du vinner omgång { $round }
       *[false] { $name } vinner omgång { $round }
    }
page-game-over = Partiet är slut
page-draw = Oavgjort
page-game-won = { $count ->
        [1] { $you ->
            [true] Du vinner!
           *[false] { $names } vinner!
        }
       *[other] { $names } delar segern!
    }
page-rating-change = Din rating: { $before } → { $after }
page-you = du
page-host = värd
page-left = gick
page-ready = redo
page-kept-for = paxad åt { $name }
page-seat-bot = Ge plats { $number } till en bot
page-next-round = Nästa omgång
page-study = Studera omgången
page-rematch = Revansch
page-join-rematch = Anta revanschen
page-watch-rematch = Se revanschen

page-sit = Slå dig ner
page-return = Ta tillbaka platsen
page-reserve = Paxa en plats
page-cancel-reservation = Släpp din paxade plats
page-invite-needed = Be en spelare om inbjudan om du vill vara med.
page-invite = Bjud in vänner
page-share-table = Dela bordet
page-invite-link = Inbjudan att spela
page-watch-link = Länk för åskådare
page-local-only = Länkarna fungerar bara på den här datorn. För att få med vänner startar du servern med --host 0.0.0.0 och öppnar dess nätverksadress.

page-start-question = Börja utan de andra?
page-start-with-bots = Börja med bottar
page-start-with-bots-warning = Bottar tar de lediga platserna, och korten delas ut.
page-start-without = Börja ändå
page-start-without-warning = De lediga platserna tas bort för gott, och korten delas ut.
page-leave = Lämna bordet
page-leave-question = Lämna bordet?
page-leave-seat = Din plats blir ledig för någon annan. Du behåller poängen du har vunnit.
page-leave-round = En bot spelar dina kort, och resultatet räknas som ditt. Du kan ta tillbaka platsen så länge omgången pågår.
page-leave-rated = En bot spelar dina kort. Om du har kort kvar och inte är tillbaka före slutet kommer du sist. När alla har gått kan ingen komma tillbaka.
page-leave-tournament = En bot spelar dina kort. Om du inte är tillbaka när bordet är klart kommer du sist vid det, och pausas i turneringen.
page-remove = Ta bort { $name }
page-remove-question = Ta bort { $name }?
page-remove-person = Spelaren förlorar sin plats och behöver en ny inbjudan för att komma tillbaka. Inbjudan som du har delat slutar gälla.
page-remove-bot = Platsen blir ledig för någon annan.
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

page-chat = Chatt
page-chat-button = { $unread ->
        [0] Chatt
        [one] Chatt, { $unread } oläst
       *[other] Chatt, { $unread } olästa
    }
page-message = Meddelande
page-send = Skicka
page-said = { $name }: { $text }

page-rules = Regler
page-how-to-play = Så spelar du { $game }
page-at-this-table = Vid det här bordet
page-house-rule = { $rule }: { $choice }
page-rules-come-first = De här går före reglerna nedan.
page-no-house-rules = Det finns inga husregler.
page-rules-aim = Målet
page-rules-turn = När det är din tur
