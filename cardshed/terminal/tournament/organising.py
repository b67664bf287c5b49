"""What an organiser does alike at the prompt and as a command."""

from collections.abc import Iterable

from rich.console import RenderableType

from cardshed.client import Client, Json
from cardshed.domain.tournament.entering import MAX_BOTS
from cardshed.terminal.names import one_of
from cardshed.terminal.prompt import words_of
from cardshed.terminal.text import harmless
from cardshed.terminal.tournament import describe
from cardshed.terminal.typed import Unclear
from cardshed.terminal.words import say


def check_bots(client: Client, levels: list[str]) -> None:
    if len(levels) > MAX_BOTS:
        raise Unclear(say("tournament-too-many-bots", most=MAX_BOTS))
    known = [bot["name"] for bot in client.bots()] if levels else []
    if not set(levels) <= set(known):
        raise Unclear(harmless(say("terminal-tournament-no-such-level", levels=one_of(known))))


def add_bots(client: Client, id: str, levels: list[str]) -> Json:
    """The view afterwards. If a level is misspelt, none is added."""
    check_bots(client, levels)
    views = [client.enter_bot(id, level) for level in levels]
    view: Json = harmless(views[-1] if views else client.tournament(id))
    return view


def remove(client: Client, id: str, who: str, me: str) -> list[RenderableType]:
    row = entrant_meant(who, map(harmless, client.tournament_standings(id)))
    if row["id"] == me:
        raise Unclear(say("terminal-tournament-not-yourself"))
    view = harmless(client.withdraw(id, row["id"]))
    done = say("terminal-tournament-removed", name=describe.name_in(row))
    if row["bot"] or view["public"]:
        return [done]
    return [f"{done} {say('terminal-tournament-link-replaced')}", *describe.invitation(view, client.url)]


def entrant_meant(who: str, rows: Iterable[Json]) -> Json:
    """By their id or their whole name. Raises Unclear, rather than guess whom to remove."""
    present, words = [row for row in rows if not row["removed"]], words_of(who)
    found = [row for row in present if words == [row["id"]]] or [
        row for row in present if words in (words_of(row["name"]), words_of(describe.name_in(row)))
    ]
    if not found:
        raise Unclear(say("terminal-tournament-nobody-called", name=harmless(who[:80])))
    if len(found) > 1:
        raise Unclear(say("terminal-tournament-namesakes", ids=one_of(row["id"] for row in found)))
    return found[0]
