replay-refused = Filen er ikke en hel og gyldig reprise, så den kan ikke åpnes. Feilen: { $problem }
replay-at-event = Ved hendelse { $event }: { $problem }
replay-not-one = Dette er ikke en reprise: "format" må være "{ $format }".
replay-other-version = "format_version" må være tallet { $version }. En senere versjon krever en nyere Cardshed.
replay-empty = Reprisen har ingen hendelser.
replay-not-an-event = Hver hendelse må være et objekt med en "type".
replay-other-game = Filhodet oppgir et annet spill enn den første hendelsen.
replay-no-beginning = Et spill må begynne med hendelsen "created".
replay-no-seed = Det er ikke avslørt noe frø for dette løftet. Er filen avkuttet?
replay-cut-short = Filen må slutte der en runde slutter. Er den avkuttet?
replay-no-cause = Ingenting en spiller kan gjøre, fører til en hendelse av typen "{ $type }" her.
replay-against-rules = Filen inneholder noe som reglene ikke tillater. Spilleren ville ha fått beskjeden: «{ $refusal }»
replay-wrong-commitment = Løftet stemmer ikke med frøet som er avslørt for runden.
replay-wrong-deal = Dette er ikke kortene som rundens frø og salter gir.
replay-wrong-event = Etter reglene er neste hendelse "{ $expected }", men filen har "{ $found }".
replay-wrong-number = Hendelser nummereres fra 1 uten hull, så her må "version" være { $expected }.
replay-extra-field = Hendelsen "{ $type }" har ikke noe felt som heter "{ $field }".
replay-missing-field = Hendelsen "{ $type }" mangler "{ $field }".
replay-wrong-value = Hendelsen "{ $type }" oppgir "{ $field }" annerledes enn reglene gjør.
replay-wrong-field = Hendelsen "{ $type }" oppgir "{ $field }" som { $found }, men etter reglene er det { $expected }.

replay-bad-time = Må være et tidspunkt, for eksempel 2027-01-01T12:00:00.000Z.
replay-bad-seat = Dette er ikke en plass ved bordet.
replay-player-or-bot = På en plass sitter enten en spiller eller en bot.

saved-page-needs = Reprisen vises i en nettleser fra 2024 eller senere, med JavaScript på. Hvis dette er en forhåndsvisning, åpne filen i en nettleser.
saved-page-over-replay = siden ville erstatte reprisefilen, så velg et annet navn
