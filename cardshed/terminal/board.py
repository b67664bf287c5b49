"""A view as a picture of the table."""

from collections.abc import Iterable, Sequence

from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from cardshed.client import Json
from cardshed.terminal.faces import face_of
from cardshed.terminal.names import named, occupant_of, rank_of, title_of
from cardshed.terminal.text import cards
from cardshed.terminal.words import say


def board(view: Json) -> Panel:
    below = face_of(view["game"]).middle(view) if _is_mid_round(view) else []
    if view["you"] is not None and (hand := view["seats"][view["you"]]["hand"]):
        usable = view["playable"] if view["moves"] and view["status"] == "playing" else None
        below.append((say("terminal-your-hand"), cards(hand, usable)))
    seats = grid(_seat(view, number) for number in range(len(view["seats"])))
    title = say(
        "terminal-board-title", game=title_of(view["game"]), round=view["round"], rounds=view["rounds"] or 0
    )
    return _framed(Group(seats, "", grid(below)) if below else seats, title)


def standings(view: Json, me: str | None = None) -> Panel:
    """By person, so those who have left are there too."""
    rows = (
        [
            Text(rank_of(row), "bold"),
            _name(name, me is not None and row["player"] == me),
            Text(say("terminal-points", count=row["score"])),
            Text(say("terminal-wins", count=row["wins"])),
            Text(say("terminal-has-left") if row["left"] else "", "dim"),
        ]
        for name, row in named(view["standings"])
    )
    return _framed(grid(rows), say("terminal-standings"))


def grid(rows: Iterable[Sequence[str | Text]]) -> Table:
    table = Table.grid(padding=(0, 2))
    for row in rows:
        cells = [Text(cell) if isinstance(cell, str) else cell for cell in row]
        while cells and not cells[-1]:  # an empty last column makes rich measure a panel too narrow
            cells.pop()
        table.add_row(*cells)
    return table


def _framed(inside: RenderableType, title: str) -> Panel:
    return Panel(inside, title=Text(title), title_align="left", border_style="dim", expand=False)


def _seat(view: Json, number: int) -> list[Text]:
    seat, mine, in_turn = view["seats"][number], number == view["you"], number in view["turn"]
    row = [Text(f"{'▶' if in_turn else ' '} {number}", "yellow" if in_turn else "dim")]
    kept = seat["reserved_for"] and Text(say("terminal-kept-for", name=seat["reserved_for"]["name"]), "dim")
    if seat["name"] is None:
        return [*row, kept or Text(say("terminal-open-seat"), "dim")]
    row.append(_name(occupant_of(view, number), mine))
    if view["rounds"] != 1 or view["rounds_finished"]:
        row.append(Text(say("terminal-points", count=_score(view, seat))))
    if seat["place"]:
        row.append(Text(say("terminal-place", place=seat["place"]), "bold"))
    elif _is_mid_round(view):
        shown = seat["hand"] and not mine
        row.append(cards(seat["hand"]) if shown else Text(say("terminal-cards", count=seat["cards"])))
    if _is_mid_round(view) and (seat["cards"] or not seat["place"]):
        row.append(face_of(view["game"]).seat(view, number))
    return [cell for cell in (*row, kept) if cell]


def _score(view: Json, seat: Json) -> int:
    """A seat's own score starts again when it opens, but someone who comes back still has their points."""
    person = seat["player"] or seat["stand_in_for"]
    return int(next((row for row in view["standings"] if person and row["player"] == person), seat)["score"])


def _name(name: str, mine: bool) -> Text:
    return Text(say("terminal-you", name=name), "cyan") if mine else Text(name)


def _is_mid_round(view: Json) -> bool:
    return view["table"] is not None and view["rounds_finished"] < view["round"]
