"""Tiến Lên, the Vietnamese climbing game."""

from domain.events import Dealt
from domain.ruleset import Option, Ruleset
from domain.tienlen import deal, decide, round, show

TIENLEN = Ruleset(
    name="tienlen",
    title="Tiến Lên",
    players=range(2, 5),
    options=(
        Option("pass_locks_out", (False, True), "Once you pass, you sit out the rest of the trick."),
        Option("hand_size", (None, 13), "Deal 13 cards each, however few are playing."),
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
    show_table=show.show_table,
    show_seat=show.show_seat,
    show_event=show.show_event,
    move_behind=show.move_behind,
)
