terminal-review-round = Omgång { $round }
terminal-review-nothing = Det fanns inget beslut att bedöma.
terminal-review-move = Drag { $move }
terminal-review-version = (version { $version })
terminal-review-see = För att se en ställning, skriv dess version efter: { $command }
terminal-review-no-such-round = Den sista omgången i filen är omgång { $last }.
terminal-review-no-such-player = Ingen som heter { $name } gjorde något drag här. Välj { $names }.
terminal-review-no-search = Ingen bot kan bedöma dragen i { $game }.
