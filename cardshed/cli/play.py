"""`cardshed play` and `cardshed watch`."""

import shlex
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardshed.cli.clock import turn_option
from cardshed.cli.options import option, typed_flags
from cardshed.cli.remote import (
    bot_levels,
    connected,
    login_name,
    name_option,
    server_options,
    sign_in,
    sign_up_option,
    usual_seats,
)
from cardshed.cli.rules import rule_option, style_option

if TYPE_CHECKING:
    from cardshed.client import Client, Json
    from cardshed.terminal.links import Link

_OFFLINE_FLAGS = {"what", "offline", "bots", "rounds", "style", "rules", "hints", "save", "name", "language"}
_MATCH_FLAGS = {
    "what",
    "match",
    "seats",
    "style",
    "bots_after",
    "unrated",
    "name",
    "language",
    "url",
    "sign_up_key",
}


@click.command()
@click.argument("what", required=False, metavar="[tienlen|vandtia|ID|LINK]")
@option(
    "--bots",
    metavar="LEVEL,…",
    help="Opponents: random, greedy, normal, hard or expert. By default three normal.",
)
@option(
    "--friends", type=click.IntRange(0, 7), default=0, help="Seats to keep open for people with your link."
)
@option(
    "--rounds", type=click.IntRange(0, 1_000), default=1, help="0 goes on until the host closes the game."
)
@style_option
@rule_option
@turn_option
@option("--bot-seconds", type=click.FloatRange(0, 10), help="The least time that a bot takes over a move.")
@option("--shuffle-seats", is_flag=True, help="Draw the seats at the first deal.")
@option("--hints", is_flag=True, help="Allow hints among friends too.")
@option("--public", is_flag=True, help="List the game, and let anyone join.")
@option(
    "--club",
    metavar="CLUB",
    help="Open the table in your club of this name, id or link. Without --bots or --friends, all seats are open.",
)
@option("--invite", help="For joining a private game by its id.")
@option("--match", is_flag=True, help="Play one rated round against whoever else is looking for one.")
@option("--seats", type=click.IntRange(2), help="In a match. By default 4.")
@option(
    "--bots-after", type=click.IntRange(0), metavar="SECONDS", help="When bots fill a match. By default 20."
)
@option("--unrated", is_flag=True, help="Ask for a match that changes no rating.")
@option("--offline", is_flag=True, help="Play bots on this machine, with no server.")
@option(
    "--save", type=click.Path(dir_okay=False, path_type=Path), help="Offline: write the replay file here."
)
@name_option
@sign_up_option
@server_options
def play(what: str | None, name: str, url: str, sign_up_key: str | None, **flags: Any) -> None:
    """Play in the terminal: start a game, or join or resume one.

    \b
    cardshed play tienlen
    cardshed play vandtia --offline --bots expert --style shithead
    cardshed play tienlen --friends 1 --bots hard,hard
    cardshed play vandtia --friends 1 --turn-time 3d
    cardshed play tienlen --match
    cardshed play vandtia --club "Thursday cards"
    cardshed play LINK

    Type moves as cards, such as `3s 3c`, and `help` for more.
    """
    from cardshed.terminal.links import read_id, server_of_club
    from cardshed.terminal.lobby import choose_game
    from cardshed.terminal.names import game_named
    from cardshed.terminal.screen import is_over

    _refuse_idle_flags(flags)
    if flags["offline"]:
        _play_offline(what, name, flags)
        return
    link = _link_to_table(what or "", server_of_club(flags["club"], url))
    with connected(link.url) as client:
        me = sign_in(client, name, sign_up_key)
        invite = read_id(flags["invite"] or "") or link.invite
        if link.kind == "tournament":
            _attend(client, me, link.id, invite, name)
            return
        games: list[str] = [ruleset["name"] for ruleset in client.rulesets()]
        choice = link.id or choose_game(games, None if flags["match"] or flags["club"] else client)
        if game := game_named(choice, games):
            view = _new_game(client, game, flags)
        else:
            view = _go_to(client, me, choice, invite, games)
        if view.get("tournament") and view["you"] is not None and not is_over(view):
            _attend(client, me, view["tournament"], None, name)
        else:
            _stay(client, me, view, name)


@click.command()
@click.argument("game", metavar="ID|LINK")
@server_options
def watch(game: str, url: str) -> None:
    """Follow a game or a tournament live, as a spectator."""
    from cardshed.terminal import watching
    from cardshed.terminal.text import new_console
    from cardshed.terminal.tournament import unattended

    link = _link_to_table(game, url)
    with connected(link.url) as client, suppress(KeyboardInterrupt):
        follow = unattended.watch if link.kind == "tournament" else watching.watch
        follow(client, link.id, new_console())


def _link_to_table(text: str, url: str) -> "Link":
    from cardshed.terminal.links import read_link
    from cardshed.terminal.text import harmless
    from cardshed.terminal.words import say

    link = read_link(text, url)
    if link.kind == "club":
        command = shlex.join(["cardshed", "club", "join", str(link)])
        raise click.UsageError(harmless(say("terminal-club-not-a-game", command=command)))
    return link


def _attend(client: "Client", me: str, tournament: str, invite: str | None, name: str) -> None:
    from cardshed.cli import attending

    attending.attend(client, me, attending.enter(client, tournament, invite), name)


def _refuse_idle_flags(flags: "Json") -> None:
    """A flag that would do nothing is a misunderstanding."""
    from cardshed.terminal.words import say

    for name, flag in typed_flags().items():
        for mode, allowed in (("offline", _OFFLINE_FLAGS), ("match", _MATCH_FLAGS)):
            if flags[mode] and name not in allowed:
                raise click.UsageError(say("terminal-flag-clashes", flag=flag, other=f"--{mode}"))
        needed = {"save": "offline", "seats": "match", "bots_after": "match", "unrated": "match"}.get(name)
        if needed and not flags[needed]:
            raise click.UsageError(say("terminal-flag-needs", flag=flag, other=f"--{needed}"))


def _opponents(game: str, flags: "Json") -> list[str]:
    if flags["bots"] is not None:
        return bot_levels(flags["bots"])
    return [] if flags["friends"] else ["normal"] * (usual_seats(game) - 1)


def _new_game(client: "Client", game: str, flags: "Json") -> "Json":
    from cardshed.terminal.clubs import find_club

    chosen = ("style", "rules", "turn_seconds", "bot_seconds", "shuffle_seats", "public")
    settings = {
        name: flags[name] for name in chosen if flags[name] not in (None, {}) and flags[name] is not False
    }
    if flags["match"]:
        wait = {} if flags["bots_after"] is None else {"bots_after_seconds": flags["bots_after"]}
        seats = flags["seats"] or usual_seats(game)
        return dict(client.find_match(game, seats, rated=not flags["unrated"], **settings, **wait))
    if flags["club"] is not None:
        settings["club"] = find_club(client, flags["club"])["id"]
        if flags["bots"] is None and not flags["friends"]:
            flags = flags | {"friends": usual_seats(game) - 1}
    seated = ["me", *["open"] * flags["friends"], *(f"bot:{level}" for level in _opponents(game, flags))]
    hints = flags["hints"] or not flags["friends"]
    return dict(client.create_game(game, seated, rounds=flags["rounds"] or None, hints=hints, **settings))


def _go_to(client: "Client", me: str, id: str, invite: str | None, games: list[str]) -> "Json":
    from cardshed.client import ApiError
    from cardshed.terminal.company import reserved_seat
    from cardshed.terminal.screen import is_over
    from cardshed.terminal.session import take_seat
    from cardshed.terminal.text import harmless
    from cardshed.terminal.words import say

    try:
        view: Json = dict(client.view(id))
    except ApiError as error:
        if error.code != "not_found":
            raise
        problem = say("terminal-nothing-to-play", typed=id, games=", ".join(games), url=client.url)
        raise click.UsageError(harmless(problem)) from None
    waits = reserved_seat(view, me) is not None and view["status"] == "playing"
    return view if view["you"] is not None or is_over(view) or waits else take_seat(client, id, invite)


def _stay(client: "Client", me: str, view: "Json", name: str) -> None:
    """Through any number of rematches. The player is told the way back, unless the server has shut them out."""
    from cardshed.client import ApiError
    from cardshed.terminal.company import farewell
    from cardshed.terminal.links import Link
    from cardshed.terminal.session import Session
    from cardshed.terminal.text import harmless, new_console

    console = new_console()
    session, is_welcome = Session(client, me, view, console), True
    try:
        while rematch := session.run():
            session = Session(client, me, rematch, console)
    except KeyboardInterrupt:
        console.print()
    except ApiError as refusal:
        is_welcome = refusal.code not in ("unauthorized", "forbidden")
        raise
    finally:
        address = shlex.quote(str(Link(client.url, session.view["id"])))
        alias = ["--name", name] if name != login_name() else []
        way_back = " ".join(["cardshed play", address, *map(shlex.quote, alias)])
        if is_welcome and (line := farewell(session.view, me, way_back, f"cardshed replay {address}")):
            console.print(f"\n{harmless(line)}", soft_wrap=True)


def _play_offline(what: str | None, name: str, flags: "Json") -> None:
    from cardshed.domain.refusals import Refused
    from cardshed.domain.rulesets import RULESETS
    from cardshed.terminal.lobby import choose_game
    from cardshed.terminal.names import game_named, one_of
    from cardshed.terminal.offline import play_offline
    from cardshed.terminal.text import harmless, new_console
    from cardshed.terminal.words import say, word
    from cardshed.workers.lab.offline.setup import new_setup
    from cardshed.workers.lab.offline.solo import SoloTable

    if not (game := game_named(what or choose_game(list(RULESETS)), RULESETS)):
        raise click.UsageError(say("terminal-no-such-game", games=one_of(RULESETS)))
    levels, rounds = _opponents(game, flags), flags["rounds"] or None
    try:
        setup = new_setup(game, 1 + len(levels), flags["rules"], flags["style"], rounds=rounds, hints=True)
        table = SoloTable(setup, name, levels)
    except Refused as refusal:
        raise click.UsageError(harmless(word(refusal.message))) from None
    with suppress(KeyboardInterrupt):
        play_offline(table, new_console())
    if flags["save"] and (file := table.replay()):
        try:
            flags["save"].write_bytes(file)
        except OSError as error:
            raise click.FileError(flags["save"], error.strerror) from None
        click.echo(say("terminal-see-replay", command=shlex.join(["cardshed", "replay", str(flags["save"])])))
