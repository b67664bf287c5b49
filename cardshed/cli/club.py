"""`cardshed club`."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import TYPE_CHECKING

import click

from cardshed.cli.options import flags, option
from cardshed.cli.output import csv_option, save_csv
from cardshed.cli.remote import (
    as_known_player,
    connected,
    limit_option,
    name_option,
    server_options,
    sign_in,
    sign_up_option,
)

if TYPE_CHECKING:
    from cardshed.client import Client, Json

_player_options = flags(name_option, server_options)
_any_club = click.argument("which", metavar="[CLUB]", required=False)
_named_club = click.argument("which", metavar="CLUB")


@click.group()
def club() -> None:
    """Start or join a club, find its tables and see its standings.

    CLUB is a club's name, id or link. Where it is in brackets, leave it out if you are in only one.
    Open a table with `cardshed play tienlen --club CLUB`.
    """


@club.command()
@click.argument("club_name")
@sign_up_option
@_player_options
def create(club_name: str, sign_up_key: str | None, name: str, url: str) -> None:
    """Start a club, with you as its organiser."""
    with connected(url) as client:
        sign_in(client, name, sign_up_key)
        made = client.create_club(club_name)
    _tell("terminal-club-created", club=made["name"])
    _invite(made, client)


@club.command()
@click.argument("link", metavar="LINK|ID")
@option("--invite", help="For joining by the club's id.")
@sign_up_option
@_player_options
def join(link: str, invite: str | None, sign_up_key: str | None, name: str, url: str) -> None:
    """Join a club."""
    from cardshed.terminal.links import read_id, read_link
    from cardshed.terminal.words import say

    found = read_link(link, url, "club")
    if found.kind != "club" or not found.id.isalnum():
        raise click.UsageError(say("terminal-club-not-a-link"))
    with connected(found.url) as client:
        sign_in(client, name, sign_up_key)
        joined = client.join_club(found.id, invite=read_id(invite or "") or found.invite)
    _tell("terminal-club-joined", club=joined["name"])


@club.command("list")
@_player_options
def list_clubs(name: str, url: str) -> None:
    """List your clubs."""
    from cardshed.terminal import clubs
    from cardshed.terminal.text import harmless, new_console

    with as_known_player(url, name) as client:
        new_console().print(clubs.listing(harmless(list(client.my_clubs())), client.me()["id"]))


@club.command()
@_any_club
@click.option("--replace", is_flag=True, help="As organiser, make a new one. The old one stops working.")
@_player_options
def invite(which: str | None, replace: bool, name: str, url: str) -> None:
    """Show the link with which others join."""
    with _at_club(which, name, url) as (client, found):
        _invite(client.replace_club_invite(found["id"]) if replace else found, client)


@club.command()
@_any_club
@limit_option
@_player_options
def games(which: str | None, limit: int, name: str, url: str) -> None:
    """List the club's games that are not over. Those with room come first."""
    from cardshed.terminal.links import Link
    from cardshed.terminal.lobby import describe, harmless_views

    with _at_club(which, name, url) as (client, found):
        with_room = list(islice(harmless_views(client.club_games(found["id"], joinable=True)), limit))
        others = (
            view
            for view in harmless_views(client.club_games(found["id"], unfinished=True))
            if not view["joinable"]
        )
        views = [*with_room, *islice(others, limit - len(with_room))]
    for view in views:
        _print(f"{Link(client.url, view['id'])}  {describe(view)}")
    _tell("terminal-club-tables-found", count=len(with_room), id=found["id"])


@club.command()
@_any_club
@option("--game", help="Only the tables of this game.")
@option("--from", "since", metavar="DATE", help="Such as 2027, 2027-03 or 2027-03-31, in UTC.")
@option("--to", "until", metavar="DATE", help="The last year, month or day that counts.")
@csv_option
@_player_options
def standings(
    which: str | None,
    game: str | None,
    since: str | None,
    until: str | None,
    csv: str | None,
    name: str,
    url: str,
) -> None:
    """Show how the members have done against each other."""
    from cardshed.domain.rulesets import RULESETS
    from cardshed.terminal import clubs
    from cardshed.terminal.names import game_named
    from cardshed.terminal.text import harmless, new_console

    season = {"game": game and (game_named(game, RULESETS) or game), "since": since, "until": until}
    with _at_club(which, name, url) as (client, found):
        if csv is not None:
            save_csv(client.club_standings_csv(found["id"], **season), csv)
        else:
            new_console().print(clubs.standings(map(harmless, client.club_standings(found["id"], **season))))


@club.command()
@_any_club
@option("--follow", is_flag=True, help="Go on as more happens, until you stop it.")
@option("--json", "as_json", is_flag=True, help="Print every item, as a line of JSON.")
@_player_options
def feed(which: str | None, follow: bool, as_json: bool, name: str, url: str) -> None:
    """Tell what has happened in the club this past week."""
    from cardshed.terminal import clubs
    from cardshed.terminal.text import harmless

    with _at_club(which, name, url) as (client, found), suppress(KeyboardInterrupt):
        for item in client.feed(follow=follow, club=found["id"]):
            if line := json.dumps(item) if as_json else clubs.news(harmless(item), client.url):
                _print(line)


@club.command()
@_any_club
@_player_options
def members(which: str | None, name: str, url: str) -> None:
    """List the members, in the order in which they joined."""
    from cardshed.terminal import clubs
    from cardshed.terminal.text import harmless, new_console

    with _at_club(which, name, url) as (client, found):
        new_console().print(clubs.members(map(harmless, client.club_members(found["id"]))))


@club.command()
@_named_club
@click.argument("member")
@click.option("--revoke", is_flag=True, help="Make them an ordinary member again.")
@_player_options
def organiser(which: str, member: str, revoke: bool, name: str, url: str) -> None:
    """As organiser, make a member one too. MEMBER is a name or an id."""
    from cardshed.terminal.clubs import find_member

    with _at_club(which, name, url) as (client, found):
        chosen = find_member(client, found, member)
        client.set_organiser(found["id"], chosen["player"], not revoke)
    _tell("terminal-club-revoked" if revoke else "terminal-club-appointed", name=chosen["name"])


@club.command()
@_named_club
@click.argument("member")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@_player_options
def remove(which: str, member: str, yes: bool, name: str, url: str) -> None:
    """As organiser, remove a member, which replaces the link. MEMBER is a name or an id."""
    from cardshed.terminal.clubs import find_member
    from cardshed.terminal.words import say

    with _at_club(which, name, url) as (client, found):
        chosen = find_member(client, found, member)
        if chosen["player"] == client.me()["id"]:
            _leave(client, found, yes)
            return
        if not yes:
            click.confirm(say("terminal-club-confirm-remove", name=chosen["name"]), abort=True)
        after = client.remove_member(found["id"], chosen["player"])
    _tell("terminal-club-removed", name=chosen["name"])
    _invite(after, client)


@club.command()
@_named_club
@click.argument("new_name")
@_player_options
def rename(which: str, new_name: str, name: str, url: str) -> None:
    """As organiser, rename the club."""
    with _at_club(which, name, url) as (client, found):
        _tell("terminal-club-renamed", club=client.rename_club(found["id"], new_name)["name"])


@club.command()
@_named_club
@click.option("--yes", is_flag=True, help="Do not ask first.")
@_player_options
def leave(which: str, yes: bool, name: str, url: str) -> None:
    """Leave a club. If you are its last member, it ends."""
    with _at_club(which, name, url) as (client, found):
        _leave(client, found, yes)


def _leave(client: "Client", found: "Json", yes: bool) -> None:
    from cardshed.terminal.words import say

    if not yes:
        question = (
            "terminal-club-confirm-end" if found["member_count"] == 1 else "terminal-club-confirm-leave"
        )
        click.confirm(say(question, club=found["name"]), abort=True)
    client.leave_club(found["id"])
    _tell("terminal-club-left", club=found["name"])


@contextmanager
def _at_club(which: str | None, name: str, url: str) -> Iterator[tuple["Client", "Json"]]:
    from cardshed.terminal.clubs import find_club
    from cardshed.terminal.links import server_of_club

    with as_known_player(server_of_club(which, url), name) as client:
        yield client, find_club(client, which)


def _invite(shown: object, client: "Client") -> None:
    from cardshed.terminal.clubs import invitation
    from cardshed.terminal.text import harmless

    _print(invitation(harmless(shown), client.url))


def _tell(id: str, /, **params: str | int) -> None:
    from cardshed.terminal.text import harmless
    from cardshed.terminal.words import say

    _print(say(id, **harmless(params)))


def _print(text: str) -> None:
    from cardshed.terminal.text import new_console

    new_console().print(text, soft_wrap=True)
