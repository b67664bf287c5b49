"""What is shown of a round of Tiến Lên."""

from cardshed.domain.tienlen.instant_wins import KINDS
from cardshed.service.games.schemas.events import PAYMENT, Payment
from cardshed.service.games.schemas.rulesets.shapes import HANDS_DEALT, Shapes
from cardshed.service.schemas.shapes import card_list, list_of, nested, one_of, shape, whole

_PLAY = {
    "seat": whole(),
    "kind": one_of(["single", "pair", "triple", "quad", "straight", "pair_run"]),
    "cards": card_list(),
}
_INSTANT_WIN = _PLAY | {"kind": one_of(KINDS[::-1])}
_CHOP = {"from": whole("A seat."), "to": whole("A seat."), "points": whole()}

SHAPES = Shapes(
    table={
        "to_beat": nested(shape("TienlenPlay", _PLAY), "Null when a trick is to be led.", null=True),
        "passed": list_of(whole(), "The seats whose pass still holds."),
        "chop": nested(
            shape("TienlenChop", _CHOP), "With `penalties`: what is owed.", null=True, always=False
        ),
        "frozen": list_of(whole(), "With `penalties`: the seats that dropped out.", always=False),
        "payments": list_of(nested(Payment), "With `penalties`: the round's so far.", always=False),
        "won_at_once": nested(
            shape("TienlenInstantWin", _INSTANT_WIN), "With `instant_wins`.", null=True, always=False
        ),
    },
    events={
        "dealt": HANDS_DEALT,
        "played": _PLAY | {"passed": list_of(whole(), "The seats whose pass still holds.")},
        "passed": {"seat": whole()},
        "trick_won": {"seat": whole()},
        "won_at_once": _INSTANT_WIN,
        "chopped": {
            "seat": whole(),
            "onto": whole("A seat."),
            "points": whole("What it owes if the bomb stands."),
        },
        "frozen": {"seat": whole(), "place": whole()},
        "paid": PAYMENT,
    },
)
