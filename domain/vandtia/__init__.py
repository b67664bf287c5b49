"""Vändtia, the Swedish game of turning tens."""

from cardshed.domain.events import Dealt, Readied
from cardshed.domain.ruleset import Ruleset
from cardshed.domain.vandtia import deal, decide, events, house, round, show

VANDTIA = Ruleset(
    name="vandtia",
    title="Vändtia",
    players=range(2, 9),
    options=house.OPTIONS,
    styles=house.STYLES,
    check_rules=house.check_rules,
    moves={
        "swap": ("card", "position"),
        "stack": ("card", "seat", "position"),
        "ready": (),
        "play": ("cards",),
        "chance": (),
        "pick_up": (),
        "flip": ("position",),
    },
    reasons=decide.REASONS,
    events=events.EVENTS,
    private_events=frozenset({Dealt, events.Drew}),
    playing_no_card=frozenset({events.Swapped, events.Stacked, Readied, events.PickedUp}),
    round_bytes=lambda round: 8_000 + 700 * len(round.positions),
    deal_parts={"hands": True, "face_up": True, "face_down": True, "stock": False},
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
