tienlen-option-pass_locks_out = Pass gjelder hele stikket
tienlen-option-pass_locks_out-summary = Når du har passet, står du over resten av stikket.
tienlen-option-hand_size = Antall kort
tienlen-option-hand_size-summary = Del ut hele stokken, eller 13 kort hver uansett hvor få dere er.
tienlen-option-hand_size-none = Hele stokken
tienlen-option-hand_size-13 = 13 kort hver
tienlen-option-scoring = Poengregning
tienlen-option-scoring-summary = Spill videre om plasseringene, eller stopp når noen går ut, og betal ett poeng for hvert kort du har igjen (đếm lá).
tienlen-option-scoring-places = Etter plassering
tienlen-option-scoring-cards_left = Etter kort igjen
tienlen-option-instant_wins = Direkteseier
tienlen-option-instant_wins-summary = En hånd på 13 kort vinner straks hvis den har alle verdier fra 3 til ess, alle fire toere, fem par på rad eller seks vilkårlige par (tới trắng).
tienlen-option-penalties = Straff
tienlen-option-penalties-summary = Du betaler når toeren eller bomben din blir kuttet, når du blir sittende med en, og når noen går ut før du har lagt noe (chặt, thối, cóng).
tienlen-option-four_pairs_after_pass = Fire par etter pass
tienlen-option-four_pairs_after_pass-summary = Også når du har passet, kan minst fire par på rad kutte en toer, et par toere eller en bombe. Alle med minst åtte kort blir spurt, så ingen hånd blir røpet (bốn đôi thông).
tienlen-option-more_instant_wins = Flere direkteseire
tienlen-option-more_instant_wins-summary = Tretten røde eller tretten svarte kort vinner også straks, og det gjør alle fire treere i en runde som det laveste kortet ville åpnet.
tienlen-only-together = Regelen { $option } krever { $needed }. Slå på begge eller ingen av dem.

tienlen-style-southern = Sørlig
tienlen-style-southern-summary = Som sør i Vietnam: 13 kort hver, pass gjelder hele stikket hvis du ikke kutter med fire par, og direkteseier og straff teller.
tienlen-style-count_cards = Tell kortene
tienlen-style-count_cards-summary = De sørlige reglene, men runden slutter når noen går ut, og de andre betaler for kortene de har igjen.

card = { $rank }{ $suit ->
        [S] ♠
        [C] ♣
        [D] ♦
       *[H] ♥
    }
tienlen-rank = { $rank ->
        [J] knekt
        [Q] dame
        [K] konge
        [A] ess
       *[number] { $rank }
    }
tienlen-ranks = { $rank ->
        [J] knekter
        [Q] damer
        [K] konger
        [A] ess
       *[number] { $rank }-ere
    }
tienlen-play = { $kind ->
       *[single] { $card }
        [pair] et par { $ranks }
        [triple] tre { $ranks }
        [quad] fire { $ranks }
        [straight] en stige fra { $low } til { $high }
        [pair_run] en par-stige fra { $low } til { $high }
    }

tienlen-no-cards = Velg minst ett kort å legge.
tienlen-duplicate-card = Du oppga samme kort to ganger.
tienlen-card-not-held = Du har ikke { $card }.
tienlen-not-a-combination = De kortene hører ikke sammen. Legg kort med samme verdi, en stige på minst tre kort eller minst tre par på rad.
tienlen-two-in-a-run = En toer kan ikke være med i en stige eller par-stige.
tienlen-must-open-with-lowest = Det første utspillet må inneholde { $card }.
tienlen-leader-must-play = Det er ditt utspill, så du kan ikke passe.
tienlen-locked-out = Du har passet i dette stikket, så du kan bare legge minst fire par på rad som slår { $to_beat }.
tienlen-too-low = Du kan ikke slå { $to_beat } med { $play }.
tienlen-suit-too-low = { $card } er lavere enn { $to_beat }. Ved lik verdi avgjør fargen: ♠ er lavest, så ♣, ♦ og ♥.
tienlen-bomb-too-weak = Det trengs en sterkere bombe enn { $play } for å slå { $to_beat }.
tienlen-wrong-length = For å slå { $to_beat } trenger du en stige på nøyaktig { $count } kort.
tienlen-wrong-kind = For å slå { $to_beat } trenger du { $kind ->
       *[single] et høyere enkeltkort
        [pair] et høyere par
        [triple] en høyere triss
        [straight] en høyere stige på { $count } kort
    }.
tienlen-needs-two-or-bomb = For å slå { $to_beat } trenger du { $kind ->
       *[single] en høyere toer eller en bombe
        [pair] et høyere par toere, firkort eller fire par på rad
    }.
tienlen-needs-bomb = Bare en bombe kan slå { $to_beat }, og den må være sterk nok.
tienlen-unbeatable = Ingenting slår { $to_beat }, så du må passe.

terminal-tienlen-may-chop = Du har passet, men kan kutte med minst fire par på rad eller passe igjen.
terminal-tienlen-cannot-chop = Etter pass kan bare fire par på rad kutte det. Trykk Enter for å passe igjen.

tienlen-event-played = { $you ->
        [true] Du la { $cards }.
       *[false] { $name } la { $cards }.
    }
tienlen-event-passed = { $you ->
        [true] Du passet.
       *[false] { $name } passet.
    }
tienlen-event-trick_won = { $you ->
        [true] Du vant stikket.
       *[false] { $name } vant stikket.
    }
tienlen-event-chopped = { $you ->
        [true] Du kuttet { $other }, med { tienlen-at-stake }.
       *[false] { $other_you ->
            [true] { $name } kuttet deg, med { tienlen-at-stake }.
           *[false] { $name } kuttet { $other }, med { tienlen-at-stake }.
        }
    }
tienlen-at-stake = { $points } poeng på spill
tienlen-event-frozen = { $you ->
        [true] Du har ikke lagt noe kort og blir frosset ut av runden.
       *[false] { $name } har ikke lagt noe kort og blir frosset ut av runden.
    }
tienlen-event-won_at_once = { $you ->
        [true] Du vant direkte med { tienlen-winning-hand }: { $cards }.
       *[false] { $name } vant direkte med { tienlen-winning-hand }: { $cards }.
    }
tienlen-winning-hand = { $kind ->
        [dragon] en drage, alle verdier fra 3 til ess
        [four_twos] alle fire toere
        [five_pairs] fem par på rad
        [one_colour] bare røde eller bare svarte kort
        [four_threes] alle fire treere
       *[six_pairs] seks par
    }
