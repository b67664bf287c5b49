"""What a player is shown as a game goes on, and what their typed words mean, on a server or offline."""

import secrets

from rich.console import RenderableType
from rich.text import Text

from cardshed.client import Json
from cardshed.terminal import deadlines, house_rules
from cardshed.terminal.board import board, standings
from cardshed.terminal.faces import face_of
from cardshed.terminal.names import all_of, name_of
from cardshed.terminal.text import sentence
from cardshed.terminal.typed import Unclear
from cardshed.terminal.words import say

_NEW_POSITION = {"turn_began", "phase_began"}
_NEW_COMPANY = {"seated", "returned", "seat_opened", "host_changed", "reservation_ended"}
_MAX_HINTS = 3


def is_over(view: Json) -> bool:
    return view["status"] in ("finished", "abandoned")


def welcome(view: Json) -> list[RenderableType]:
    return [
        Text(say("terminal-type-help"), "dim"),
        *house_rules.in_short(view),
        *deadlines.time_per_move(view),
    ]


def deserves_a_look(events: list[Json], view: Json) -> bool:
    """Whether the table is drawn again after these events, and not only told of."""
    types = {event["type"] for event in events}
    if types & {"round_began", "round_ended"} or is_over(view):
        return True
    if types & _NEW_COMPANY and view["status"] != "playing":
        return view["you"] is not None
    mine = any(event.get("seat") == view["you"] for event in events)
    back = mine and "returned" in types
    return back or bool(view["moves"] and (mine or types & _NEW_POSITION))


def position(view: Json, me: str | None) -> list[RenderableType]:
    """The table, and the player's move if they have one."""
    if is_over(view) and view["rounds_finished"]:
        return ["", standings(view, me)]
    if is_over(view):
        return []
    drawn: list[RenderableType] = ["", board(view)]
    if view["you"] is not None and view["seats"][view["you"]]["counts_for_bot"]:
        drawn.append(Text(say("terminal-counts-for-bot"), "yellow"))
    if not view["moves"]:
        return drawn
    playing = view["status"] == "playing"
    advice = face_of(view["game"]).advice(view) if playing else say("terminal-next-round")
    return [*drawn, sentence(advice), *time_left(view)]


def time_left(view: Json) -> list[RenderableType]:
    return [Text(deadlines.own_time(view), "yellow")] if view["deadline"] else []


def waiting(view: Json) -> str:
    guests = [seat["reserved_for"]["name"] for seat in view["seats"] if seat["reserved_for"]]
    if names := [name_of(view, seat) for seat in view["turn"]] or guests:
        return say("terminal-waiting-for", names=all_of(names))
    return say("terminal-waiting-for-seats")


def look_up(words: list[str], view: Json, me: str | None) -> list[RenderableType] | None:
    """The answer to a command that needs only the view, or None if this is another."""
    face = face_of(view["game"])
    match words:
        case ["table"]:
            return position(view, me) or [say("terminal-game-over")]
        case ["moves"]:
            return [", ".join(face.write(move, view) for move in view["moves"]) or _no_move(view)]
        case ["rules"]:
            return [house_rules.in_force(view)]
        case ["standings"]:
            return [standings(view, me) if view["standings"] else say("terminal-no-standings")]
    return None


def help_for(view: Json) -> list[RenderableType]:
    return [face_of(view["game"]).help(), say("terminal-help")]


def hints(ranked: list[Json], view: Json) -> list[RenderableType]:
    lines: list[RenderableType] = []
    for each in ranked[:_MAX_HINTS]:
        expected = say("terminal-hint-expects", points=f"{each['expected_points']:.2f}")
        lines.append(
            Text.assemble("  ", face_of(view["game"]).write(each["move"], view), (f"  {expected}", "dim"))
        )
    return lines or [say("terminal-no-hint")]


def read_move(words: list[str], view: Json) -> Json:
    """No words at all stand for the only move. Raises Unclear."""
    if not view["moves"]:
        raise Unclear(_no_move(view))
    if view["status"] == "between_rounds":
        if words not in ([], ["r"], ["ready"]):
            raise Unclear(say("terminal-next-round"))
        return {"type": "ready", "salt": new_salt()}
    if not words and len(view["moves"]) > 1:
        raise Unclear(say("terminal-choose-a-move"))
    move: Json = face_of(view["game"]).read(words, view) if words else view["moves"][0]
    # Where all act at once, the others' moves do not make this one stale.
    return move | {"version": view["version"]} if len(view["turn"]) == 1 else move


def new_salt() -> str:
    return secrets.token_hex(16)


def _no_move(view: Json) -> str:
    return say("terminal-game-over") if is_over(view) else waiting(view)
