"""Vändtia, the Swedish game of turning tens."""

from domain.events import Dealt
from domain.ruleset import Option, Ruleset
from domain.vandtia import deal, decide, events, round, show

VANDTIA = Ruleset(
    name="vandtia",
    title="Vändtia",
    players=range(2, 9),
    options=(
        Option("no_special_finish", (False, True), "You may not go out on a 2, a 10 or an ace."),
        Option("deal_size", (3, 4), "How many cards you get face down, face up and in hand."),
        Option("invisible_seven", (False, True), "A 7 goes on anything, and the card under it still counts."),
        Option("stacking", (True, False), "Before play, lay hand cards on anyone's matching face-up cards."),
        Option("voluntary_chance", (False, True), "You may take a chance although you could play."),
        Option("voluntary_pick_up", (False, True), "You may pick up the pile although you could play."),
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
    show_table=show.show_table,
    show_seat=show.show_seat,
    show_event=show.show_event,
    move_behind=show.move_behind,
)
