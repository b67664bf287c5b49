"""The decisions of a finished round, each with what its seat knew and how the round ended for it."""

from collections.abc import Iterator

from cardshed.domain.moves import Json
from cardshed.domain.table.played import PlayedMove, PlayedRound
from cardshed.workers.lab.offline.game import Game


def decisions(game: Game, with_events: bool) -> Iterator[Json]:
    entries = game.record.entries
    round = PlayedRound(Game.restored(entries[:1]).table, entries)
    return (decision(round, move, with_events) for move in round.moves())


def decision(round: PlayedRound, move: PlayedMove, with_events: bool) -> Json:
    (view, events), ending = round.known_before(move), round.ending
    return {
        "seat": move.seat,
        "bot": move.mover["name"],
        "view": view,
        **({"events": events} if with_events else {}),
        "move": move.body,
        "place": ending.places[move.seat],
        "points": ending.points[move.seat],
    }
