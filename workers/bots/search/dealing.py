"""Positions from fresh deals, for warming up, training and benchmarks."""

from itertools import count

from cardshed.domain.ruleset import Rules
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.commands import Moment, bot_occupant
from cardshed.domain.table.events import Created
from cardshed.domain.table.record import Record
from cardshed.domain.table.show import show_round
from cardshed.domain.table.view import seat_view
from cardshed.workers.bots.search.position import Position


def first_position(game: str, players: int, rules: Rules, seed: int) -> Position:
    """The position of the first seat to act. A round that is won at its deal is dealt again."""
    setup = Created("", game, RULESETS[game].new_rules(rules), players, host="", invite="")
    deals = (Record(setup, [bot_occupant("expert")] * players, Moment(0, f"{seed}/{n}")) for n in count())
    record = next(deal for deal in deals if not deal.table.is_over)
    table, seat = record.table, record.table.turn[0]
    return Position(seat_view(table, seat), show_round(table.ruleset, record.entries, seat), seed)
