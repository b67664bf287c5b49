"""Going through a tournament with nobody at the keyboard: as a spectator, or as a user's bot."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from rich.console import Console

from cardshed.client import ApiError, Client
from cardshed.terminal.prompt import Prompt
from cardshed.terminal.screen import is_over
from cardshed.terminal.text import harmless
from cardshed.terminal.tournament import news

_SECONDS_BETWEEN_LOOKS = 5
"""A wait for a table does not end when the bot is paused, removed or put out."""


def watch(client: Client, id: str, console: Console) -> None:
    before, prompt = None, Prompt(console)
    for view in map(harmless, client.tournament_stream(id)):
        prompt.say(*(news.since(before, view) if before else news.on_arrival(view)))
        before = view


def tables_for_a_bot(client: Client, id: str) -> Iterator[Callable[[], Mapping[str, Any]]]:
    """For `Runner.play`, while the bot is in the tournament. It comes back from any absence."""
    view = client.tournament(id)
    while not is_over(dict(view)) and (you := view["you"]) and not (you["removed"] or you["out"]):
        if you["paused"]:
            _come_back(client, id)
        view = client.tournament(id, wait=_SECONDS_BETWEEN_LOOKS)
        if game := view["your_game"]:
            yield partial(_take_seat, client, id, game)
            view = client.tournament(id)


def _take_seat(client: Client, id: str, game: str) -> Mapping[str, Any]:
    view = client.view(game)
    if view["you"] is None:
        _come_back(client, id)
    return view


def _come_back(client: Client, id: str) -> None:
    try:
        client.enter(id)
    except ApiError as refusal:
        if refusal.code not in ("game_not_playing", "forbidden"):  # it has just ended, or they were removed
            raise
