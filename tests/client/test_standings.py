"""How the terminal names and ranks those at a table."""

import re

from rich.console import Console

from cardshed.terminal.board import board, standings
from cardshed.terminal.lobby import describe
from cardshed.terminal.names import name_of, named
from cardshed.terminal.records import results
from cardshed.workers.lab.offline.setup import new_setup
from cardshed.workers.lab.offline.solo import PLAYER, SoloTable


def drawn(part):
    console = Console(width=200, color_system=None)
    with console.capture() as capture:
        console.print(part)
    return capture.get()


def table(*levels):
    return SoloTable(new_setup("vandtia", 1 + len(levels)), "North", levels).view()


def as_a_result(view):
    result = {"game_id": "0", "finished_at": view["updated_at"], "rating": None, "rounds_finished": 1}
    return results([view | result], PLAYER)


def test_bots_of_one_level_are_listed_by_the_names_that_the_narration_gives_them():
    view = table("normal", "greedy", "normal")
    told = [name_of(view, seat) for seat in (1, 2, 3)]
    assert told == ["Normal bot 1", "Greedy bot", "Normal bot 3"]
    for listing in (board(view), standings(view), as_a_result(view), describe(view)):
        assert re.findall(r"\w+ bot(?: \d)?", drawn(listing)) == told


def test_bots_whose_seats_were_dropped_are_told_apart_too():
    rows = [{"name": "Normal bot", "bot": "normal", "seat": seat} for seat in (None, 1, None)]
    assert [name for name, _ in named(rows)] == ["Normal bot 2", "Normal bot 1", "Normal bot 3"]


def test_whoever_finished_no_round_is_shown_no_rank():
    view = table("normal")
    view["standings"][0]["rank"], view["standings"][1]["rank"] = None, 1
    north, bot = drawn(standings(view)).splitlines()[1:3]
    assert re.match(r"│ +North", north)
    assert re.match(r"│ 1st +Normal bot", bot)
    assert re.search(r"Vändtia +Normal bot", drawn(as_a_result(view)))
