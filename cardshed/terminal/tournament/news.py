"""What someone who follows a tournament is told, from one view to the next. Views may be skipped between them."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from cardshed.client import Json
from cardshed.terminal.names import all_of
from cardshed.terminal.screen import is_over
from cardshed.terminal.tournament import describe
from cardshed.terminal.words import flag, say


def on_arrival(view: Json, can_start: bool = False) -> Iterator[RenderableType]:
    yield from describe.heading(view)
    yield from map(_announcement, view["announcements"])
    if is_over(view):
        yield from ending(view)
        return
    if view["stages_finished"]:
        yield from _standings(view)
    elif view["entrants"] and describe.is_listed_whole(view):
        yield f"{describe.count(view)} {_entered(view['standings'])}"
    else:
        yield describe.count(view)
    if view["waits_for"] == "tables":
        yield from _stage(view)
    you = view["you"]
    if view["waits_for"] == "tables" and you and not (you["played"] or you["byes"] or you["game_id"]):
        yield say("terminal-tournament-late", last=flag(view["stage"] == view["stages"]))
    yield from situation(view, can_start)


def situation(view: Json, can_start: bool = False) -> Iterator[RenderableType]:
    """Where the viewer stands, and what they wait for."""
    if own := _own_state(view):
        yield Text(own, "yellow")
    if not view["your_game"]:
        yield Text(describe.awaited(view, can_start), "dim")


def since(before: Json, view: Json, can_start: bool = False) -> Iterator[RenderableType]:
    """Someone who goes on playing at their table hears only the organiser, and of themselves."""
    heard = {one["id"] for one in before["announcements"]}
    yield from (_announcement(one) for one in view["announcements"] if one["id"] not in heard)
    if is_over(view):
        yield from ending(view)
        return
    if is_removed(before, view):
        yield Text(say("terminal-tournament-you-removed"), "yellow")
        return
    if not view["your_game"] and view["entrants"] > before["entrants"]:
        known = {row["id"] for row in before["standings"] if not row["removed"]}
        new = [row for row in view["standings"] if row["id"] not in known and not row["removed"]]
        names = [_entered(new)] if describe.is_listed_whole(view) else []
        yield " ".join([*names, describe.count(view)])
    if view["stages_finished"] > before["stages_finished"]:
        yield from _standings(view)
    if view["stage"] > max(before["stage"], view["stages_finished"]):
        yield from _stage(view)
    if view["you"] and before["you"] and before["you"]["paused"] and not view["you"]["paused"]:
        yield say("terminal-tournament-you-back")
    own = _own_state(view)
    if own and (own != _own_state(before) or (view["stage"] > before["stage"] and not view["you"]["out"])):
        yield Text(own, "yellow")
    if not view["your_game"] and _wait(view) != _wait(before) and not _is_being_dealt(view):
        yield Text(describe.awaited(view, can_start), "dim")


def is_removed(before: Json, view: Json) -> bool:
    """Someone without a result is no longer in the standings at all."""
    was_in = before["you"] and not before["you"]["removed"]
    return bool(was_in and (not view["you"] or view["you"]["removed"]))


def own_table(view: Json) -> Text:
    you = view["you"]
    # In a knockout, everyone who is still in has one result for each stage.
    if view["format"] == "knockout" and you["played"] + you["byes"] >= view["stage"]:
        return Text(say("terminal-tournament-play-off"), "bold")
    return Text(say("terminal-tournament-your-table", table=you["table"]), "bold")


def _announcement(one: Json) -> Text:
    # As in chat, the bar keeps it from passing for one of the terminal's own lines.
    return Text(f"┃ {say('terminal-tournament-announcement', text=one['text'])}", "bold magenta")


def _entered(rows: list[Json]) -> str:
    return say("terminal-tournament-entered", names=all_of(map(describe.name_in, rows)))


def _stage(view: Json) -> list[RenderableType]:
    is_final = view["format"] == "knockout" and view["tables"] == 1 and not _has_a_bye(view)
    return ["", Text(say("terminal-tournament-final") if is_final else describe.stage_of(view), "bold")]


def _has_a_bye(view: Json) -> bool:
    return any(row["has_bye"] for row in view["standings"])


def _standings(view: Json) -> list[RenderableType]:
    title = say("terminal-tournament-standings-after", stage=view["stages_finished"])
    return ["", Text(title, "bold"), describe.leaders(view)]


def ending(view: Json) -> Iterator[RenderableType]:
    yield from ("", Text(say("terminal-tournament-ended", reason=view["finish_reason"]), "bold"))
    if not view["stages_finished"]:
        return
    yield describe.leaders(view)
    winners = [describe.name_in(row) for row in view["standings"] if row["rank"] == 1]
    yield say("terminal-tournament-winners", names=all_of(winners), count=len(winners))
    if view["you"]:
        yield say("terminal-tournament-your-rank", rank=view["you"]["rank"])


def _own_state(view: Json) -> str | None:
    you = view["you"]
    if not you or you["removed"]:
        return None
    if you["out"]:
        return say("terminal-tournament-you-out")
    if you["paused"]:
        return say("terminal-tournament-you-paused", knockout=flag(view["format"] == "knockout"))
    return say("terminal-tournament-your-bye") if you["has_bye"] else None


def _wait(view: Json) -> tuple[object, ...]:
    """What `describe.awaited` tells, without the seconds that it counts down."""
    fields = ("waits_for", "stage", "next_stage_at", "tables_playing", "your_game")
    return (*(view[field] for field in fields), _is_being_dealt(view))


def _is_being_dealt(view: Json) -> bool:
    """A stage has been seated, and its tables come in a moment."""
    is_new = view["waits_for"] == "tables" and view["tables_playing"] == view["tables"]
    return is_new and not describe.seating(view)
