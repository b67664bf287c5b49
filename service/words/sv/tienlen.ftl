tienlen-option-pass_locks_out = Pass gäller hela sticket
tienlen-option-pass_locks_out-summary = När du har passat står du över resten av sticket.
tienlen-option-hand_size = Antal kort
tienlen-option-hand_size-summary = Dela ut hela leken, eller 13 kort var hur få ni än är.
tienlen-option-hand_size-none = Hela leken
tienlen-option-hand_size-13 = 13 kort var
tienlen-option-scoring = Poängräkning
tienlen-option-scoring-summary = Spela vidare om placeringarna, eller sluta när någon går ut och betala en poäng för varje kort du har kvar (đếm lá).
tienlen-option-scoring-places = Efter placering
tienlen-option-scoring-cards_left = Efter kort kvar
tienlen-option-instant_wins = Direktvinst
tienlen-option-instant_wins-summary = En hand på 13 kort vinner direkt om den har alla valörer från 3 till ess, alla fyra tvåor, fem par i följd eller sex valfria par (tới trắng).
tienlen-option-penalties = Straff
tienlen-option-penalties-summary = Du betalar när din tvåa eller bomb blir huggen, när du blir sittande med en och när någon går ut innan du har lagt något (chặt, thối, cóng).
tienlen-option-four_pairs_after_pass = Fyra par efter pass
tienlen-option-four_pairs_after_pass-summary = Även när du har passat får minst fyra par i följd hugga en tvåa, ett par i tvåor eller en bomb. Alla med minst åtta kort tillfrågas, så ingen hand avslöjas (bốn đôi thông).
tienlen-option-more_instant_wins = Fler direktvinster
tienlen-option-more_instant_wins-summary = Tretton röda eller tretton svarta kort vinner också direkt, liksom alla fyra treor i en omgång som det lägsta kortet skulle öppna.
tienlen-only-together = Regeln { $option } kräver { $needed }. Slå på båda eller ingen av dem.

tienlen-style-southern = Sydlig
tienlen-style-southern-summary = Som i södra Vietnam: 13 kort var, pass gäller hela sticket om du inte hugger med fyra par, och direktvinst och straff räknas.
tienlen-style-count_cards = Räkna korten
tienlen-style-count_cards-summary = De sydliga reglerna, men omgången slutar när någon går ut, och de andra betalar för korten de har kvar.

card = { $rank }{ $suit ->
        [S] ♠
        [C] ♣
        [D] ♦
       *[H] ♥
    }
tienlen-rank = { $rank ->
        [J] knekt
        [Q] dam
        [K] kung
        [A] ess
       *[number] { $rank }
    }
tienlen-ranks = { $rank ->
        [J] knektar
        [Q] damer
        [K] kungar
        [A] ess
       *[number] { $rank }:or
    }
tienlen-play = { $kind ->
       *[single] { $card }
        [pair] ett par i { $ranks }
        [triple] triss i { $ranks }
        [quad] fyrtal i { $ranks }
        [straight] en stege från { $low } till { $high }
        [pair_run] en parstege från { $low } till { $high }
    }

tienlen-no-cards = Välj minst ett kort att lägga.
tienlen-duplicate-card = Du angav samma kort två gånger.
tienlen-card-not-held = Du har inte { $card }.
tienlen-not-a-combination = De korten hör inte ihop. Lägg kort av samma valör, en stege på minst tre kort eller minst tre par i följd.
tienlen-two-in-a-run = En tvåa får inte ingå i en stege eller parstege.
tienlen-must-open-with-lowest = Första utspelet måste innehålla { $card }.
tienlen-leader-must-play = Det är ditt utspel, så du kan inte passa.
tienlen-locked-out = Du har passat i det här sticket, så du får bara lägga minst fyra par i följd som slår { $to_beat }.
tienlen-too-low = Du kan inte slå { $to_beat } med { $play }.
tienlen-suit-too-low = { $card } är lägre än { $to_beat }. Vid lika valör avgör färgen: ♠ är lägst, sedan ♣, ♦ och ♥.
tienlen-bomb-too-weak = Det krävs en starkare bomb än { $play } för att slå { $to_beat }.
tienlen-wrong-length = För att slå { $to_beat } behöver du en stege på exakt { $count } kort.
tienlen-wrong-kind = För att slå { $to_beat } behöver du { $kind ->
       *[single] ett högre ensamt kort
        [pair] ett högre par
        [triple] en högre triss
        [straight] en högre stege på { $count } kort
    }.
tienlen-needs-two-or-bomb = För att slå { $to_beat } behöver du { $kind ->
       *[single] en högre tvåa eller en bomb
        [pair] ett högre par i tvåor, ett fyrtal eller fyra par i följd
    }.
tienlen-needs-bomb = Bara en bomb kan slå { $to_beat }, och den måste vara stark nog.
tienlen-unbeatable = Inget slår { $to_beat }, så du måste passa.

terminal-tienlen-may-chop = Du har passat, men får hugga med minst fyra par i följd eller passa igen.
terminal-tienlen-cannot-chop = Efter ett pass kan bara fyra par i följd hugga det. Tryck Enter för att passa igen.

tienlen-event-played = { $you ->
        [true] Du lade { $cards }.
       *[false] { $name } lade { $cards }.
    }
tienlen-event-passed = { $you ->
        [true] Du passade.
       *[false] { $name } passade.
    }
tienlen-event-trick_won = { $you ->
        [true] Du tog sticket.
       *[false] { $name } tog sticket.
    }
tienlen-event-chopped = { $you ->
        [true] Du högg { $other }, med { tienlen-at-stake }.
       *[false] { $other_you ->
            [true] { $name } högg dig, med { tienlen-at-stake }.
           *[false] { $name } högg { $other }, med { tienlen-at-stake }.
        }
    }
tienlen-at-stake = { $points } poäng på spel
tienlen-event-frozen = { $you ->
        [true] Du har inte lagt något kort och blir utfryst ur omgången.
       *[false] { $name } har inte lagt något kort och blir utfryst ur omgången.
    }
tienlen-event-won_at_once = { $you ->
        [true] Du vann direkt med { tienlen-winning-hand }: { $cards }.
       *[false] { $name } vann direkt med { tienlen-winning-hand }: { $cards }.
    }
tienlen-winning-hand = { $kind ->
        [dragon] en drake, alla valörer från 3 till ess
        [four_twos] alla fyra tvåor
        [five_pairs] fem par i följd
        [one_colour] bara röda eller bara svarta kort
        [four_threes] alla fyra treor
       *[six_pairs] sex par
    }
