"""The decisions of a finished round, each with what its seat knew and how the round ended for it."""

from collections.abc import Iterator

from cardshed.domain.moves import Json
from cardshed.domain.sight import SPECTATOR
from cardshed.domain.table.show import show_entry
from cardshed.workers.lab.offline.game import Game


def decisions(game: Game, with_events: bool) -> Iterator[Json]:
    ruleset, (first, *entries) = game.table.ruleset, game.record.entries
    then = Game.restored([first])
    for entry in entries:
        made = show_entry(ruleset, entry, SPECTATOR)[0]
        seat, move = made["seat"], ruleset.move_behind(made)
        assert move is not None
        yield {
            "seat": seat,
            "bot": game.table.seats[seat].name,
            "view": then.view(seat),
            **({"events": then.events(seat)} if with_events else {}),
            "move": move,
            "place": game.places[seat],
            "points": game.points[seat],
        }
        then.push(seat, move)
