table-event-seated = { $stand_in ->
        [true] En bot tar den lediga platsen den här omgången.
       *[other] { $name } slog sig ner.
    }
table-event-left = { $reason ->
        [left] { $who } gick. En bot tar över korten.
        [absent] { $who } verkar vara borta. En bot tar över korten så länge.
        [removed] Värden tog bort { $who }. En bot tar över korten.
       *[other] Någon gick. En bot tar över korten.
    }
table-event-seat_opened = { $reason ->
        [left] { $who } lämnade bordet.
        [absent] { $who } verkar vara borta, så platsen är ledig.
        [removed] Värden tog bort { $who }.
       *[other] En plats är ledig.
    }
table-event-returned =
    { $takes_over ->
        [true] { $name } är tillbaka och tar över omgången.
       *[other] { $name } är tillbaka.
    }
table-event-reserved = En plats är paxad åt { $name }.
table-event-reservation_ended = Platsen är inte längre paxad åt { $name }.
table-event-invite_replaced = Bordet har en ny inbjudan. Den gamla gäller inte längre.
table-event-host_changed = { $name ->
        [none] Bordet har en ny värd.
       *[other] { $name } är värd nu.
    }
table-event-seats_rearranged = { $reason ->
        [shuffled] Platserna lottades.
       *[other] De lediga platserna togs bort.
    }

table-event-started = Värden startade omgången.
table-event-timed_out = { $you ->
        [true] Din tid tog slut.
       *[false] Tiden tog slut för { $name }.
    }
table-event-hurried = { $count ->
        [0] { $name } bad värden skynda på.
       *[other] { $name } bad { $names } skynda på.
    }
table-event-clock_restarted = Servern var borta en stund, så klockan börjar om.

table-event-round_began = Korten är utdelade för omgång { $round }.
table-event-opening_set = { $you ->
        [true] Du har lägsta kortet, så du börjar.
       *[false] { $name } har lägsta kortet och börjar.
    }
table-event-went_out = { $you ->
        [true] { $place ->
            [1] Du gick ut först och vinner omgången!
           *[other] Du gick ut som { $place }:a.
        }
       *[false] { $place ->
            [1] { $name } gick ut först och vinner omgången.
           *[other] { $name } gick ut som { $place }:a.
        }
    }
table-event-round_ended = { $stalemate ->
        [true] Ingen kommer någon vart, så omgången slutar i dödläge.
       *[false] Omgången är slut.
    }

table-event-finished = { $reason ->
        [closed] Värden avslutade partiet.
        [deserted] Partiet är slut, eftersom alla har gått.
        [too_long] Partiet är slut, eftersom det har blivit så långt som ett parti kan bli.
        [imported] Här slutar reprisen.
       *[played_out] Partiet är slut.
    }
table-event-abandoned = Partiet är slut, eftersom ingen har spelat på länge.
table-tournament-event-hostless =
    { $reason ->
        [removed] { $who } togs bort från turneringen.
       *[closed] Bordet stängdes i förtid.
    }
table-event-rematch_offered = { $name } vill ha revansch.

table-payment-cards = { $from_you ->
        [true] Du betalar { $points } poäng till { $to } för korten du har kvar.
       *[false] { $to_you ->
            [true] { $from } betalar dig { $points } poäng för korten som är kvar.
           *[false] { $from } betalar { $points } poäng till { $to } för korten som är kvar.
        }
    }
table-payment-chop = { $from_you ->
        [true] Du betalar { $points } poäng till { $to } för hugget.
       *[false] { $to_you ->
            [true] { $from } betalar dig { $points } poäng för hugget.
           *[false] { $from } betalar { $points } poäng till { $to } för hugget.
        }
    }
table-payment-chop-due = { $from_you ->
        [true] När omgången är slut betalar du { table-points-owed } till { $to } för hugget.
       *[false] { $to_you ->
            [true] När omgången är slut betalar { $from } dig { table-points-owed } för hugget.
           *[false] När omgången är slut betalar { $from } { table-points-owed } till { $to } för hugget.
        }
    }
table-points-owed = { $points } poäng
table-payment-leftovers = { $from_you ->
        [true] Du betalar { $points } poäng till { $to } för tvåor och bomber på handen.
       *[false] { $to_you ->
            [true] { $from } betalar dig { $points } poäng för tvåor och bomber på handen.
           *[false] { $from } betalar { $points } poäng till { $to } för tvåor och bomber på handen.
        }
    }
table-payment-frozen = { $from_you ->
        [true] Du blev utfryst och betalar { $points } poäng till { $to }.
       *[false] { $to_you ->
            [true] { $from } blev utfryst och betalar dig { $points } poäng.
           *[false] { $from } blev utfryst och betalar { $points } poäng till { $to }.
        }
    }
table-payment-instant_win = { $from_you ->
        [true] Du betalar { $points } poäng till { $to } för direktvinsten.
       *[false] { $to_you ->
            [true] { $from } betalar dig { $points } poäng för direktvinsten.
           *[false] { $from } betalar { $points } poäng till { $to } för direktvinsten.
        }
    }

chat-phrase-hello = Hej!
chat-phrase-good_luck = Lycka till!
chat-phrase-well_played = Snyggt spelat!
chat-phrase-thanks = Tack!
chat-phrase-oops = Hoppsan!
chat-phrase-wow = Oj!
chat-phrase-one_moment = Vänta lite.
chat-phrase-good_game = Bra match!
chat-phrase-one_more = En till?
chat-phrase-bye = Hej då!

table-wrong-size = { $game } spelas av { $least } till { $most } spelare.
table-one-seat-each = En spelare kan bara ha en plats.
table-shuffled-preset = Platserna kan inte lottas när korten är valda.
table-not-a-match = En match har lottade platser och varken värd, tips eller valda kort. Bara matcher kan ge rating.
table-not-of-tournament = Ett turneringsbord har varken värd, tips eller valda kort, och är ingen match.
table-fork-moves = Dragen fram till ställningen måste göras i tur och ordning och får inte avsluta omgången.

table-game-over = Partiet är slut.
table-not-dealt = Korten delas ut när alla platser är tagna.
table-stale-version = Partiet har gått vidare sedan du valde draget.
table-round-over = Omgången är slut. Säg till när du är redo för nästa.
table-round-running = Omgången pågår fortfarande. När den är slut kan du göra dig redo och lägga till ett salt.
table-nothing-to-ready = Det finns inget att göra sig redo för nu.
table-not-your-turn = Det är inte din tur.
table-time-left = Tiden har inte tagit slut än.
table-cannot-deal = Bordet är inte redo för en ny omgång.

table-not-seated = Du har ingen plats vid det här bordet.
table-already-seated = Du har redan en plats vid det här bordet.
table-already-reserved = En plats är redan paxad åt dig. Den blir din när omgången är slut.
table-private = Bordet är privat. Be någon av spelarna om inbjudan.
table-old-invite = Den här inbjudan gäller inte längre, för bordet har fått en ny. Be någon av spelarna om den.
table-match-only = I en match väljer ingen plats. Sök en match i stället.
table-tournament-only = Bordet är till för de deltagare som placerades vid det, var och en på sin plats.
table-tournament-no-rematch = Vid ett turneringsbord finns ingen revansch.
table-match-decided = Alla har lämnat matchen, så placeringarna är klara.
table-removed = Värden tog bort dig från bordet. Du behöver den nya inbjudan för att sätta dig igen.
table-too-long = Partiet har blivit så långt som ett parti kan bli, så ingen mer kan gå med.
table-too-many-people = { $most } personer har suttit vid bordet, och fler kan ett parti inte hålla reda på.
table-no-such-seat = Bordet har platserna 0 till { $last }.
table-seat-taken = Plats { $seat } är upptagen.
table-seat-given-up = Plats { $seat } har redan lämnats.
table-full = Alla platser är upptagna.
table-full-for-now = Alla platser är upptagna, men en blir ledig när omgången är slut. Du kan paxa den.
table-host-seats-bots = Bara värden kan sätta in en bot.
table-host-removes = Bara värden kan ta bort någon annan.
table-host-starts = Bara värden kan starta partiet.
table-host-closes = Bara värden kan avsluta partiet.
table-already-started = Omgången har redan börjat.
table-too-few = { $game } kräver minst { $least } spelare. Vänta på fler eller börja med bottar.
table-preset-needs-all = Korten är valda för alla platser, så ingen plats kan tas bort.

table-has-clock = Bordet har klocka, så ingen behöver skyndas på.
table-nobody-to-hurry = Bordet väntar inte på någon annan.
table-already-hurried = De har redan ombetts att skynda på.
table-not-over = Du kan be om revansch när partiet är slut.
table-has-rematch = Partiet har redan sin revansch.

deal-needs-hands = Var och en av de { $seats } platserna behöver en hand.
deal-repeats-card = { $card } delas ut { $copies } gånger.
unknown-style = { $game } har ingen variant med det namnet.
