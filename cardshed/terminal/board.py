"""A view as a picture of the table."""

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from cardshed.client import Json
from cardshed.terminal.games import FACES
from cardshed.terminal.text import cards, counted, ordinal


def board(view: Json) -> Panel:
    face = FACES[view["game"]]
    seats = Table.grid(padding=(0, 2))
    for number in range(len(view["seats"])):
        seats.add_row(*_row(view, number))
    below = face.middle(view) if _is_mid_round(view) else []
    if view["you"] is not None and (hand := view["seats"][view["you"]]["hand"]):
        below.append(Text.assemble("Your hand  ", cards(hand, _usable(view))))
    parts: list[RenderableType] = [seats, "", *below] if below else [seats]
    of = f" of {view['rounds']}" if view["rounds"] else ""
    title = face.TITLE if view["rounds"] == 1 else f"{face.TITLE}, round {view['round']}{of}"
    return Panel(Group(*parts), title=Text(title), title_align="left", border_style="dim", expand=False)


def _row(view: Json, number: int) -> list[Text]:
    seat, mine = view["seats"][number], number == view["you"]
    marker = Text(
        f"{'▶' if number in view['turn'] else ' '} {number}", "yellow" if number in view["turn"] else "dim"
    )
    if seat["name"] is None:
        return [marker, Text("open seat", "dim")]
    row = [marker, Text(seat["name"] + " (you)" * mine, "cyan" if mine else "")]
    if view["rounds"] != 1 or view["rounds_finished"]:
        row.append(Text(counted(seat["score"], "point")))
    if seat["place"]:
        row.append(Text(ordinal(seat["place"]), "bold"))
    elif _is_mid_round(view):
        hand = cards(seat["hand"]) if seat["hand"] and not mine else Text(counted(seat["cards"], "card"))
        # An empty column makes rich measure the panel too narrow.
        row += filter(None, [hand, FACES[view["game"]].seat(view, number)])
    return row


def _is_mid_round(view: Json) -> bool:
    return view["table"] is not None and view["rounds_finished"] < view["round"]


def _usable(view: Json) -> list[str] | None:
    usable: list[str] = view["playable"]
    return usable if view["moves"] and view["status"] == "playing" else None
