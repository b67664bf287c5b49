"""Tiến Lên, the Vietnamese climbing game."""

from cardshed.domain.events import Dealt
from cardshed.domain.ruleset import Ruleset
from cardshed.domain.tienlen import deal, decide, house, refusals, round, show

TIENLEN = Ruleset(
    name="tienlen",
    title="Tiến Lên",
    players=range(2, 5),
    options=house.OPTIONS,
    styles=house.STYLES,
    check_rules=house.check_rules,
    moves={"play": ("cards",), "pass": ()},
    reasons=refusals.REASONS,
    events=(
        round.Played,
        round.Passed,
        round.TrickWon,
        round.Chopped,
        round.Frozen,
        round.WonAtOnce,
        round.Paid,
    ),
    private_events=frozenset({Dealt}),
    playing_no_card=frozenset({round.Passed}),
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
