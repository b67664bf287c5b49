"""Taking part in a tournament, for `cardshed tournament`, `play`, `watch` and `bot`."""

import shlex
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

import click
from rich.console import RenderableType

from cardshed.cli.remote import login_name
from cardshed.client import ApiError, CardshedError, Client, Json
from cardshed.terminal.deadlines import is_slow
from cardshed.terminal.links import Link, read_link
from cardshed.terminal.prompt import Prompt
from cardshed.terminal.screen import is_over
from cardshed.terminal.text import harmless, new_console
from cardshed.terminal.tournament import news, unattended
from cardshed.terminal.tournament.evening import Evening
from cardshed.terminal.words import flag, say

_SECONDS_TO_PAUSE = 5
"""How long someone who is going is kept waiting for a server that does not answer."""


def tournament_link(text: str, url: str) -> Link:
    link = read_link(text, url, "tournament")
    if link.kind != "tournament" or not link.id:
        raise click.UsageError(say("terminal-tournament-other-link", kind=link.kind))
    return link


def show(parts: Iterable[RenderableType]) -> None:
    Prompt(new_console()).say(*parts)


def command_for(action: str, client: Client, id: str, name: str | None = None) -> str:
    """What to run to do that, as the player of that name."""
    alias = ["--name", name] if name not in (None, login_name()) else []
    return shlex.join(
        ["cardshed", "tournament", action, str(Link(client.url, id, None, "tournament")), *alias]
    )


def enter(client: Client, id: str, invite: str | None) -> Json:
    """The view afterwards. One that is over is only looked at."""
    try:
        return dict(client.enter(id, invite=invite))
    except ApiError as refusal:
        if refusal.code not in ("game_not_playing", "game_full", "forbidden"):
            raise
        if is_over(view := dict(client.tournament(id))):
            return view
        offer = say("terminal-tournament-may-watch", command=command_for("watch", client, id))
        raise click.ClickException(harmless(f"{refusal} {offer}")) from None


def attend(client: Client, me: str, view: Json, name: str) -> None:
    """As an entrant, to the end. Whoever stops before that is paused, so that no table waits for them."""
    console = new_console()
    evening = Evening(client, me, view, console)
    way_back = command_for("enter", client, view["id"], name)
    try:
        evening.run()
    except KeyboardInterrupt:
        console.print()
    except CardshedError as failure:
        if not isinstance(failure, ApiError):
            show([harmless(say("terminal-tournament-way-back", command=way_back))])
        raise
    if _is_in(view := evening.view):
        # Nobody stays at the keyboard for a tournament that takes weeks.
        how = "slow" if is_slow(view) and not view["you"]["paused"] else _pause(client, view["id"])
        lines = [
            say("terminal-tournament-gone", how=how, knockout=flag(view["format"] == "knockout")),
            *([say("terminal-tournament-seat-kept")] if view["your_game"] and how != "slow" else []),
            say("terminal-tournament-way-back", command=way_back),
        ]
        show(["", *harmless(lines)])


def organise(client: Client, me: str, view: Json) -> None:
    with suppress(KeyboardInterrupt):
        Evening(client, me, view, new_console(), plays=False).run()


def watch(client: Client, id: str) -> None:
    with suppress(KeyboardInterrupt):
        unattended.watch(client, id, new_console())


@contextmanager
def entered_as_a_bot(client: Client, link: Link) -> Iterator[None]:
    """A bot that stops or fails is paused, and one that is done is told how it went."""
    view = harmless(enter(client, link.id, link.invite))
    show(news.on_arrival(view))
    try:
        yield
    except BaseException:
        _pause(client, link.id)
        raise
    if not is_over(view):
        show(news.since(view, harmless(client.tournament(link.id))))


def _is_in(view: Json) -> bool:
    you = view["you"]
    return bool(you) and not (is_over(view) or you["removed"] or you["out"])


def _pause(client: Client, id: str) -> str:
    with suppress(CardshedError), Client(client.url, client.token, patience=_SECONDS_TO_PAUSE) as brief:
        brief.withdraw(id)
        return "paused"
    return "unheard"
