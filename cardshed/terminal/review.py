"""A round's review as text, in the sentences that the page uses."""

from collections.abc import Iterator
from typing import NamedTuple

from babel.numbers import format_decimal
from more_itertools import map_reduce
from rich.text import Text

from cardshed.client import Json
from cardshed.domain.table.played import PlayedMove
from cardshed.domain.table.view import seat_view
from cardshed.terminal.names import called, name_of
from cardshed.terminal.text import cards, harmless, sentence
from cardshed.terminal.words import flag, language, say


class Judged(NamedTuple):
    number: int
    """Of the move in its round, from 1."""
    move: PlayedMove
    decision: Json
    """As the API's review lists it."""


def round_reviewed(number: int, decisions: list[Judged], every_decision: bool) -> Iterator[Text]:
    yield Text(say("terminal-review-round", round=number), "bold")
    if not decisions:
        yield Text(say("terminal-review-nothing"))
    by_mover = map_reduce(decisions, lambda each: (each.move.seat, each.decision["player"] or ""))
    for _, made in sorted(by_mover.items()):
        yield from _movers_part(made, every_decision)
    yield Text()


def _movers_part(made: list[Judged], every_decision: bool) -> Iterator[Text]:
    """Nobody is blamed for what a bot chose for them."""
    own = [each for each in made if not each.decision["stand_in"]]
    mistakes = [each for each in own if each.decision["mistake"]]
    seat = say("terminal-seat-number", seat=made[0].move.seat)
    name = harmless(called(made[0].decision))
    summary = say("page-review-summary", name=name, mistakes=len(mistakes), decisions=len(own))
    yield Text.assemble((f"{seat}  ", "dim"), summary)
    for each in made if every_decision else mistakes:
        yield from _judgement(each)


def _judgement(judged: Judged) -> Iterator[Text]:
    decision, view = judged.decision, harmless(seat_view(judged.move.before, judged.move.seat))

    def worth(which: str) -> dict[str, str]:
        return {"move": _described(decision[which], view), "points": _rounded(decision[f"{which}_points"])}

    if decision["loss"] > 0:
        title = say("page-mistake-at", move=judged.number, loss=_rounded(decision["loss"]))
        verdict = say("page-better" if decision["mistake"] else "page-as-good", **worth("best"))
    else:
        title, verdict = say("terminal-review-move", move=judged.number), say("page-best")
    version = say("terminal-review-version", version=str(decision["version"]))
    hand = cards(view["seats"][view["you"]]["hand"])
    yield Text.assemble("  ", (title, "red" if decision["mistake"] else ""), (f"  {version}  ", "dim"), hand)
    chosen = say("page-stand-in-chose" if decision["stand_in"] else "page-chosen", **worth("played"))
    yield from (sentence(f"    {line}") for line in (chosen, verdict))


def _described(move: Json, view: Json) -> str:
    match move["type"]:
        case "play":
            return say("page-move-play", cards=cards(move["cards"]).plain)
        case "pass":
            return say("page-tienlen-move-pass")
        case "swap":
            taken = view["seats"][view["you"]]["face_up"][move["position"]]
            return say("page-vandtia-move-swap", card=cards([move["card"]]).plain, taken=cards(taken).plain)
        case "stack":
            owner = {"name": name_of(view, move["seat"]), "own": flag(move["seat"] == view["you"])}
            return say("page-vandtia-move-stack", card=cards([move["card"]]).plain, **owner)
        case "flip":
            return say("page-vandtia-flip-card", number=move["position"] + 1)
    return say("page-vandtia-move", type=move["type"])


def _rounded(points: float) -> str:
    return format_decimal(points, "0.00", language())
