"""A small club and the largest, each with its season and a tournament, through Python, the terminal and the page."""

import os
import subprocess
from contextlib import closing
from dataclasses import replace
from unittest.mock import patch

from bench import filling
from bench.figures import Figure, median_ms, serving, settle
from bench.games import play, services_of
from cardshed import Client
from cardshed.domain.table.commands import Occupant
from cardshed.terminal import tokens
from cardshed.workers.lab.offline.setup import new_setup
from tests.browser.chromium import DESKTOP, chromium, new_tab
from tests.browser.visitor import Visitor
from tests.support.processes import CARDSHED, eventually

SIZES = {20: 500, 2_000: 50_000}
"""Members, and the games that they have played."""


def measure():
    for members, games in SIZES.items():
        with (
            serving() as server,
            chromium() as browser,
            closing(Visitor(new_tab(browser, viewport=DESKTOP), server, "South")) as visitor,
            Client(server.url, visitor.player["token"]) as client,
            patch.dict(
                os.environ, XDG_CONFIG_HOME=str(server.folder), CARDSHED_URL=server.url, CARDSHED_NAME="South"
            ),
        ):
            tokens.keep(client, "South")
            club, cup = _gather(server, client, members, games)
            for name, (action, times) in _actions(client, visitor, club, cup).items():
                settle(server)
                yield Figure(f"{members:,} members, {games:,} games: {name}", median_ms(action, times), "ms")


def _gather(server, organiser, members, games):
    """The ids of the club, and of a tournament of its other members, whose first stage was cut short at once."""
    club = organiser.create_club("Thursday cards")
    cup = organiser.create_tournament("The cup", "tienlen", club=club["id"], turn_seconds=3_000)
    players = [organiser.me()["id"]]
    with Client(server.url) as member:
        for number in range(1, members):
            players.append(member.create_player(f"Player {number}")["id"])
            member.join_club(club["id"], invite=club["invite"])
            member.enter(cup["id"])
    filling.fill(services_of(server), players, games, [_game_in(club["id"], seed) for seed in range(20)])
    for cut_short in (False, True):
        organiser.start_stage(cup["id"], cut_short=cut_short)
        eventually(lambda: organiser.tournament(cup["id"])["tables_playing"] == members // 4)
    assert sum(row["played"] for row in organiser.club_standings(club["id"])) == 4 * games
    return club["id"], cup["id"]


def _game_in(club, seed):
    people = [Occupant(f"Player {seat}", os.urandom(8).hex()) for seat in range(4)]
    setup = replace(new_setup("tienlen", 4, club=club), id=os.urandom(12).hex(), host=people[0].player)
    return filling.as_original(*play(setup, people, seed=seed))


def _actions(client, visitor, club, cup):
    def command(*arguments):
        return lambda: subprocess.run([CARDSHED, *arguments], check=True, stdout=subprocess.DEVNULL), 3

    def page(route, shown):
        def load():
            visitor.page.goto("about:blank")
            visitor.open(route)
            visitor.page.locator(shown).first.wait_for()

        return load, 3

    return {
        "Client, members": (lambda: list(client.club_members(club)), 5),
        "Client, season": (lambda: list(client.club_standings(club)), 5),
        "Client, season as CSV": (lambda: client.club_standings_csv(club), 5),
        "Client, first page of games": (lambda: next(client.club_games(club)), 5),
        "Client, tournament": (lambda: client.tournament(cup), 5),
        "Client, its standings": (lambda: list(client.tournament_standings(cup)), 5),
        "Client, its seating": (lambda: list(client.tournament_seating(cup)), 5),
        "Client, its tables": (lambda: list(client.tournament_games(cup)), 5),
        "club members": command("club", "members"),
        "club standings": command("club", "standings"),
        "club games, those not over": command("club", "games"),
        "tournament standings": command("tournament", "standings", cup),
        "tournament tables": command("tournament", "tables", cup),
        "page, club, to the first standing": page(f"club/{club}", "ol.entries bdi"),
        "page, tournament, to the first table": page(f"tournament/{cup}", ".seating bdi"),
        "page, big screen, to the first table": page(f"screen/{cup}", ".seating bdi"),
    }
