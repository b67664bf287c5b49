replay-refused = Filen är ingen hel och riktig repris, så den går inte att öppna. Felet: { $problem }
replay-at-event = Vid händelse { $event }: { $problem }
replay-not-one = Det här är ingen repris: "format" måste vara "{ $format }".
replay-other-version = "format_version" måste vara talet { $version }. En senare version kräver en nyare Cardshed.
replay-empty = Reprisen har inga händelser.
replay-not-an-event = Varje händelse måste vara ett objekt med en "type".
replay-other-game = Filens huvud anger ett annat spel än dess första händelse.
replay-no-beginning = Ett parti måste börja med händelsen "created".
replay-no-seed = Inget slumpfrö avslöjas för det här löftet. Är filen avklippt?
replay-cut-short = Filen måste sluta där en omgång slutar. Är den avklippt?
replay-no-cause = Inget som en spelare kan göra leder till en händelse av typen "{ $type }" här.
replay-against-rules = Filen innehåller något som reglerna inte tillåter. Spelaren skulle ha fått beskedet: ”{ $refusal }”
replay-wrong-commitment = Löftet stämmer inte med slumpfröet som avslöjas för omgången.
replay-wrong-deal = Det här är inte de kort som omgångens slumpfrö och salter ger.
replay-wrong-event = Enligt reglerna är nästa händelse "{ $expected }", men filen har "{ $found }".
replay-wrong-number = Händelser numreras från 1 utan luckor, så här måste "version" vara { $expected }.
replay-extra-field = Händelsen "{ $type }" har inget fält som heter "{ $field }".
replay-missing-field = Händelsen "{ $type }" saknar "{ $field }".
replay-wrong-value = Händelsen "{ $type }" anger "{ $field }" annorlunda än reglerna gör.
replay-wrong-field = Händelsen "{ $type }" anger "{ $field }" som { $found }, men enligt reglerna är det { $expected }.

replay-bad-time = Måste vara en tid, till exempel 2027-01-01T12:00:00.000Z.
replay-bad-seat = Det här är ingen plats vid bordet.
replay-player-or-bot = På en plats sitter antingen en spelare eller en bot.

saved-page-needs = Reprisen visas i en webbläsare från 2024 eller senare, med JavaScript på. Om det här är en förhandsvisning, öppna filen i en webbläsare.
saved-page-over-replay = sidan skulle ersätta reprisfilen, så välj ett annat namn
