"""Vändtia, the Swedish game of turning tens."""

from domain.events import Dealt
from domain.ruleset import Option, Ruleset
from domain.vandtia import deal, decide, events, round, show

VANDTIA = Ruleset(
    name="vandtia",
    title="Vändtia",
    players=range(2, 9),
    options=(
        Option("no_special_finish", (False, True), default=False, when_absent=False),
        Option("deal_size", (3, 4), default=3, when_absent=3),
        Option("invisible_seven", (False, True), default=False, when_absent=False),
        Option("stacking", (True, False), default=True, when_absent=True),
        Option("voluntary_chance", (False, True), default=False, when_absent=False),
        Option("voluntary_pick_up", (False, True), default=False, when_absent=False),
    ),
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
