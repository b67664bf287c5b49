page-gather = Slå er ner
page-finding = Söker spelare
page-bots-come = Bottar tar de lediga platserna om
page-time-left = Tid kvar:
page-time-for-moves = Varje drag får ta { $time }.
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
page-draw = Oavgjort
page-game-won = { $count ->
        [1] { $you ->
            [true] Du vinner!
           *[false] { $names } vinner!
        }
       *[other] { $names } delar segern!
    }
page-standings-after = Totalt efter { $rounds } omgångar
page-round-result = omgång { $round }: { $place }, { $points }
page-you-forfeited = Du gick före slutet, så du räknas efter alla som stannade.
page-all-forfeited = Alla gav upp, så den som gick sist kommer först.
page-only-result = Partiet har raderats, och bara resultatet finns kvar.
page-rating-change = Din rating: { $before } → { $after }
page-you = du
page-host = värd
page-left = gick
page-kept-for = paxad åt { $name }
page-seat-bot = Ge plats { $number } till en bot
page-next-round = Nästa omgång
page-study = Studera omgången
page-rematch = Revansch
page-join-rematch = Anta revanschen
page-watch-rematch = Se revanschen
page-rematch-unrated = En revansch påverkar inte din rating.
page-another-match = Ny match

page-start-question = Börja utan de andra?
page-start-with-bots = Börja med bottar
page-start-with-bots-warning = Bottar tar de lediga platserna, och korten delas ut.
page-start-without = Börja ändå
page-start-without-warning = De lediga platserna tas bort för gott, och korten delas ut.
page-deal-now = Dela ut nu
page-deal-now-warning = Korten delas ut till alla, även till dem som inte är redo.
