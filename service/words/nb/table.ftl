table-event-seated = { $stand_in ->
        [true] En bot tar den ledige plassen denne runden.
       *[other] { $name } satte seg.
    }
table-event-left = { $reason ->
        [left] { $who } gikk. En bot tar over kortene.
        [absent] { $who } ser ut til å være borte. En bot tar over kortene så lenge.
        [removed] Verten fjernet { $who }. En bot tar over kortene.
       *[other] Noen gikk. En bot tar over kortene.
    }
table-event-seat_opened = { $reason ->
        [left] { $who } forlot bordet.
        [absent] { $who } ser ut til å være borte, så plassen er ledig.
        [removed] Verten fjernet { $who }.
       *[other] En plass er ledig.
    }
table-event-returned =
    { $takes_over ->
        [true] { $name } er tilbake og tar over runden.
       *[other] { $name } er tilbake.
    }
table-event-reserved = En plass er holdt av til { $name }.
table-event-reservation_ended = Plassen er ikke lenger holdt av til { $name }.
table-event-invite_replaced = Bordet har en ny invitasjon. Den gamle virker ikke lenger.
table-event-host_changed = { $name ->
        [none] Bordet har en ny vert.
       *[other] { $name } er vert nå.
    }
table-event-seats_rearranged = { $reason ->
        [shuffled] Det ble trukket lodd om plassene.
       *[other] De ledige plassene ble fjernet.
    }

table-event-started = Verten startet runden.
table-event-timed_out = { $you ->
        [true] Tiden din gikk ut.
       *[false] Tiden gikk ut for { $name }.
    }
table-event-hurried = { $count ->
        [0] { $name } ba verten skynde seg.
       *[other] { $name } ba { $names } skynde seg.
    }
table-event-clock_restarted = Serveren var borte et øyeblikk, så klokken starter på nytt.

table-event-round_began = Kortene er delt ut til runde { $round }.
table-event-opening_set = { $you ->
        [true] Du har det laveste kortet, så du begynner.
       *[false] { $name } har det laveste kortet og begynner.
    }
table-event-went_out = { $you ->
        [true] { $place ->
            [1] Du gikk ut først og vinner runden!
           *[other] Du gikk ut som nummer { $place }.
        }
       *[false] { $place ->
            [1] { $name } gikk ut først og vinner runden.
           *[other] { $name } gikk ut som nummer { $place }.
        }
    }
table-event-round_ended = { $stalemate ->
        [true] Ingen kommer noen vei, så runden ender fastlåst.
       *[false] Runden er over.
    }

table-event-finished = { $reason ->
        [closed] Verten avsluttet spillet.
        [deserted] Spillet er over, fordi alle har gått.
        [too_long] Spillet er over, fordi det har blitt så langt som et spill kan bli.
        [imported] Her slutter reprisen.
       *[played_out] Spillet er over.
    }
table-event-abandoned = Spillet er over, fordi ingen har spilt på lenge.
table-tournament-event-hostless =
    { $reason ->
        [removed] { $who } ble fjernet fra turneringen.
       *[closed] Bordet ble stengt før tiden.
    }
table-event-rematch_offered = { $name } vil ha omkamp.

table-payment-cards = { $from_you ->
        [true] Du betaler { $points } poeng til { $to } for kortene du har igjen.
       *[false] { $to_you ->
            [true] { $from } betaler deg { $points } poeng for kortene som er igjen.
           *[false] { $from } betaler { $points } poeng til { $to } for kortene som er igjen.
        }
    }
table-payment-chop = { $from_you ->
        [true] Du ble kuttet og betaler { $points } poeng til { $to }.
       *[false] { $to_you ->
            [true] { $from } ble kuttet og betaler deg { $points } poeng.
           *[false] { $from } ble kuttet og betaler { $points } poeng til { $to }.
        }
    }
table-payment-chop-due = { $from_you ->
        [true] Du ble kuttet og betaler { table-points-owed } til { $to } etter runden.
       *[false] { $to_you ->
            [true] { $from } ble kuttet og betaler deg { table-points-owed } etter runden.
           *[false] { $from } ble kuttet og betaler { table-points-owed } til { $to } etter runden.
        }
    }
table-points-owed = { $points } poeng
table-payment-leftovers = { $from_you ->
        [true] Du betaler { $points } poeng til { $to } for toere og bomber på hånden.
       *[false] { $to_you ->
            [true] { $from } betaler deg { $points } poeng for toere og bomber på hånden.
           *[false] { $from } betaler { $points } poeng til { $to } for toere og bomber på hånden.
        }
    }
table-payment-frozen = { $from_you ->
        [true] Du ble frosset ut og betaler { $points } poeng til { $to }.
       *[false] { $to_you ->
            [true] { $from } ble frosset ut og betaler deg { $points } poeng.
           *[false] { $from } ble frosset ut og betaler { $points } poeng til { $to }.
        }
    }
table-payment-instant_win = { $from_you ->
        [true] Du betaler { $points } poeng til { $to } for direkteseieren.
       *[false] { $to_you ->
            [true] { $from } betaler deg { $points } poeng for direkteseieren.
           *[false] { $from } betaler { $points } poeng til { $to } for direkteseieren.
        }
    }

chat-phrase-hello = Hei!
chat-phrase-good_luck = Lykke til!
chat-phrase-well_played = Godt spilt!
chat-phrase-thanks = Takk!
chat-phrase-oops = Oi sann!
chat-phrase-wow = Jøss!
chat-phrase-one_moment = Et øyeblikk.
chat-phrase-good_game = Takk for kampen!
chat-phrase-one_more = En til?
chat-phrase-bye = Ha det!

table-wrong-size = { $game } er for { $least } til { $most } spillere.
table-one-seat-each = En spiller kan bare ha én plass.
table-shuffled-preset = Plassene kan ikke trekkes når kortene er valgt.
table-not-a-match = En kamp har trukne plasser og verken vert, hint eller valgte kort. Bare kamper kan gi rating.
table-not-of-tournament = Et turneringsbord har verken vert, hint eller valgte kort, og er ingen kamp.
table-fork-moves = Trekkene frem til stillingen må gjøres etter tur og kan ikke avslutte runden.

table-game-over = Spillet er over.
table-not-dealt = Kortene deles ut når alle plassene er tatt.
table-stale-version = Spillet har gått videre siden du valgte dette trekket.
table-round-over = Runden er over. Si fra når du er klar for neste.
table-round-running = Runden pågår fortsatt. Når den er over, kan du melde deg klar og legge til et salt.
table-nothing-to-ready = Det er ingenting å gjøre seg klar til nå.
table-not-your-turn = Det er ikke din tur.
table-time-left = Tiden er ikke ute ennå.
table-cannot-deal = Bordet er ikke klart for en ny runde.

table-not-seated = Du har ingen plass ved dette bordet.
table-already-seated = Du har allerede en plass ved dette bordet.
table-already-reserved = En plass er allerede holdt av til deg. Den blir din når runden er over.
table-private = Bordet er privat. Be en av spillerne om invitasjonen.
table-old-invite = Denne invitasjonen virker ikke lenger, for bordet har fått en ny. Be en av spillerne om den.
table-match-only = Ingen velger plass i en kamp. Søk etter en kamp i stedet.
table-tournament-only = Bordet er for deltakerne som ble plassert ved det, hver på sin plass.
table-tournament-no-rematch = Ved et turneringsbord finnes ingen omkamp.
table-match-decided = Alle har forlatt kampen, så plasseringene står fast.
table-removed = Verten fjernet deg fra bordet. Du trenger den nye invitasjonen for å sette deg igjen.
table-too-long = Spillet har blitt så langt som et spill kan bli, så ingen flere kan bli med.
table-too-many-people = { $most } personer har sittet ved bordet, og flere kan ikke ett spill holde styr på.
table-no-such-seat = Bordet har plassene 0 til { $last }.
table-seat-taken = Plass { $seat } er opptatt.
table-seat-given-up = Plass { $seat } er allerede forlatt.
table-full = Alle plassene er opptatt.
table-full-for-now = Alle plassene er opptatt, men én blir ledig når runden er over. Du kan holde den av.
table-host-seats-bots = Bare verten kan sette inn en bot.
table-host-removes = Bare verten kan fjerne andre.
table-host-starts = Bare verten kan starte spillet.
table-host-closes = Bare verten kan avslutte spillet.
table-already-started = Runden har allerede begynt.
table-too-few = { $game } krever minst { $least } spillere. Vent på flere, eller start med boter.
table-preset-needs-all = Kortene er valgt for alle plassene, så ingen plass kan fjernes.

table-has-clock = Bordet har klokke, så ingen trenger å purres.
table-nobody-to-hurry = Bordet venter ikke på noen andre.
table-already-hurried = De er allerede bedt om å skynde seg.
table-not-over = Du kan be om omkamp når spillet er over.
table-has-rematch = Spillet har allerede fått sin omkamp.

deal-needs-hands = Hver av de { $seats } plassene trenger en hånd.
deal-repeats-card = { $card } er delt ut { $copies } ganger.
unknown-style = { $game } har ingen variant med det navnet.
