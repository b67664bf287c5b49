"""What is shown of a round of Vändtia."""

from cardshed.service.games.schemas.rulesets.shapes import HANDS_DEALT, Shapes
from cardshed.service.schemas.shapes import card_list, flag, list_of, one_of, text, whole

_PHASE = one_of(["swap", "stack", "play"])
_STOCK_CARDS = card_list("When nothing is hidden: in the order in which they are drawn.", always=False)
_FITS = flag("If not, the seat picks up the pile.")
_TOP = "The rank that counts as the top of the pile, if any does."
_TO_BEAT = {
    "top": text(_TOP, null=True, always=False),
    "or_lower": flag("An ordinary card must be no higher than `top`."),
}

SHAPES = Shapes(
    table={
        "phase": _PHASE,
        "pile": card_list("From bottom to top."),
        "stock": whole("How many cards are left to draw."),
        "burned": whole("How many cards are out of the round."),
        "stock_cards": _STOCK_CARDS,
        **_TO_BEAT,
        "top": text(_TOP, null=True),
        "special": list_of(text(), "The ranks that go on anything."),
        "idle_turns": whole("How many turns in a row have ended without progress."),
    },
    seat={
        "face_up": list_of(card_list(), "The piles by position, once cards are dealt.", always=False),
        "face_down": list_of(flag(), "Where a card lies, once cards are dealt.", always=False),
        "face_down_cards": list_of(text(null=True), "When nothing is hidden.", always=False),
    },
    events={
        "dealt": {
            **HANDS_DEALT,
            "face_up": list_of(card_list(), "By seat."),
            "face_down": list_of(whole(), "How many each seat got."),
            "stock": whole(),
            "face_down_cards": list_of(card_list(), "When nothing is hidden.", always=False),
            "stock_cards": _STOCK_CARDS,
        },
        "phase_began": {"phase": _PHASE},
        "swapped": {"seat": whole(), "card": text(), "position": whole(), "taken": text()},
        "stacked": {"seat": whole(), "card": text(), "onto": whole("A seat."), "position": whole()},
        "played": {"seat": whole(), "cards": card_list(), "from": one_of(["hand", "face_up"]), **_TO_BEAT},
        "drew": {"seat": whole(), "count": whole(), "cards": card_list("Null unless yours.", null=True)},
        "chanced": {"seat": whole(), "card": text(), "fits": _FITS, **_TO_BEAT},
        "flipped": {"seat": whole(), "position": whole(), "card": text(), "fits": _FITS, **_TO_BEAT},
        "picked_up": {"seat": whole(), "cards": card_list()},
        "burned": {"seat": whole(), "count": whole()},
        "skipped": {"seat": whole()},
        "kept_turn": {"seat": whole()},
    },
)
