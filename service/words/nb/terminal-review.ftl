terminal-review-round = Runde { $round }
terminal-review-nothing = Det var ingen valg å vurdere.
terminal-review-move = Trekk { $move }
terminal-review-version = (versjon { $version })
terminal-review-see = For å se en stilling, skriv versjonen etter: { $command }
terminal-review-no-such-round = Den siste runden i filen er runde { $last }.
terminal-review-no-such-player = Ingen som heter { $name }, gjorde noe trekk her. Velg { $names }.
terminal-review-no-search = Ingen bot kan vurdere trekkene i { $game }.
