"""Tiến Lên, the Vietnamese climbing game."""

from domain.events import Dealt
from domain.ruleset import Option, Ruleset
from domain.tienlen import deal, decide, round, show

TIENLEN = Ruleset(
    name="tienlen",
    title="Tiến Lên",
    players=range(2, 5),
    options=(
        Option("pass_locks_out", (False, True), default=False, when_absent=False),
        Option("hand_size", (None, 13), default=None, when_absent=None),
    ),
    moves={"play": ("cards",), "pass": ()},
    reasons=decide.REASONS,
    events=(round.Played, round.Passed, round.TrickWon),
    private_events=frozenset({Dealt}),
    deal_parts={"hands": True},
    deal=deal.deal,
    preset=deal.preset,
    opener=deal.opener,
    begin=deal.begin,
    new_round=round.new_round,
    decide=decide.decide,
    evolve=round.evolve,
    turn=round.turn,
    choices=decide.choices,
    must_open_with=decide.must_open_with,
    show_table=show.show_table,
    show_seat=show.show_seat,
    show_event=show.show_event,
    move_behind=show.move_behind,
)
