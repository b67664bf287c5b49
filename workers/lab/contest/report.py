"""The folder that a contest leaves: `index.html`, `ranking.csv`, and a page and a replay for some rounds."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple, TypeAlias

from jinja2 import Environment, PackageLoader, StrictUndefined

from cardshed.domain.moves import Json
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.sight import ALL
from cardshed.domain.table.events import Left
from cardshed.domain.table.evolve import evolve, table_before
from cardshed.domain.table.show import show_entry
from cardshed.domain.table.view import public_view
from cardshed.service import spreadsheets
from cardshed.workers.lab.contest.batch import FILLER, Fault, Played
from cardshed.workers.lab.contest.ranking import Standing
from cardshed.workers.lab.contest.schedule import Round
from cardshed.workers.lab.contest.settings import Contest

INDEX, RANKING, ROUNDS = "index.html", "ranking.csv", "rounds"
_MARK = b'<meta name="generator" content="cardshed contest">'
_ROUND_FILE = re.compile(r"\d+\.(html|json)")
_COLUMNS = (
    *("rank", "name", "score", "score_low", "score_high", "clear_of_next"),
    *("first_place_rate", "mean_points", "rounds", "forfeits", "status", "file"),
)
_UNPRINTABLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")

Narrate: TypeAlias = Callable[[list[Json], Json, Json | None], list[str]]
"""Events as sentences, given the views after and before them."""


class Narrator(NamedTuple):
    """The terminal's way with words, which lies in a layer above ours."""

    tell: Narrate
    cards: Callable[[Sequence[str]], str]


class _Step(NamedTuple):
    seat: int | None
    hand: str
    lines: list[str]
    printed: str
    fault: Fault | None


def check_folder(out: Path) -> None:
    """Before anything is played. Raises ValueError if a report would replace others' files, or OSError."""
    index = out / INDEX
    if not (index.is_file() and _MARK in index.read_bytes()):
        for name in (INDEX, RANKING, ROUNDS):
            if (out / name).exists():
                raise ValueError(f"{out / name} is no part of a contest's report: choose another folder")
    TemporaryFile(dir=next(folder for folder in (out, *out.absolute().parents) if folder.exists())).close()


def write_report(
    out: Path, contest: Contest, standings: Sequence[Standing], strays: Sequence[str], narrator: Narrator
) -> None:
    """It replaces an earlier report, and leaves all other files."""
    shown = {
        hand.played.round: hand.played
        for standing in standings
        for hand in (*standing.first_faults, *(hand for hand, _ in standing.worst))
    }
    numbers: dict[Round, int] = {round: number for number, round in enumerate(shown, 1)}
    pages = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["plain"] = lambda text: _UNPRINTABLE.sub("", text)
    pages.globals.update(contest=contest, title=RULESETS[contest.game].title)
    has_fillers = any(
        None in hand.played.round.seats for one in standings if not one.out for hand in one.hands
    )
    index = pages.get_template("index.html").render(
        standings=standings, numbers=numbers, strays=strays, filler=has_fillers and FILLER, **_axis(standings)
    )
    files = {INDEX: index.encode(), RANKING: b"".join(spreadsheets.lines(_COLUMNS, map(_row, standings)))}
    for round, played in shown.items():
        assert played.story
        number, game = numbers[round], played.story.game
        steps = list(_steps(played, narrator))
        page = pages.get_template("round.html").render(
            number=number, played=played, names=_names(played), steps=steps
        )
        files |= {f"{ROUNDS}/{number}.html": page.encode(), f"{ROUNDS}/{number}.json": game.replay()}

    (out / ROUNDS).mkdir(parents=True, exist_ok=True)
    for old in (out / ROUNDS).iterdir():
        if _ROUND_FILE.fullmatch(old.name):
            old.unlink()
    for name, content in files.items():
        (out / name).write_bytes(content)


def _row(standing: Standing) -> dict[str, object]:
    figures: list[float | None] = [None] * 5
    if standing.score is not None:
        figures = [standing.score, *standing.interval, standing.first_place_rate, standing.mean_points]
    score, low, high, firsts, points = (figure and round(figure, 4) for figure in figures)
    clear = {True: "yes", False: "no", None: None}[standing.is_clear_of_next]
    counts = len(standing.hands), standing.faults.total()
    cells = standing.rank, standing.entrant.name, score, low, high, clear, firsts, points, *counts
    return dict(zip(_COLUMNS, (*cells, standing.out or "ranked", standing.entrant.source), strict=True))


def _axis(standings: Sequence[Standing]) -> dict[str, int]:
    """The chart's ends, in whole tens of percent."""
    ends = [round(100 * end, 2) for standing in standings for end in standing.interval]
    return {"low": int(min([40, *ends]) // 10 * 10), "high": int(-(-max([60, *ends]) // 10) * 10)}


def _names(played: Played) -> list[str | None]:
    """As they sat down, before any stand-in."""
    assert played.story
    first = played.story.game.record.entries[0]
    return [seat.name for seat in evolve(table_before(first), first).seats]


def _steps(played: Played, narrator: Narrator) -> Iterator[_Step]:
    """Each entry, with the hand of the seat that was asked for it."""
    assert played.story
    game, printed = played.story
    table, before = table_before(game.record.entries[0]), None
    for index, entry in enumerate(game.record.entries):
        seat, table = table.turn[0] if before else None, evolve(table, entry)
        view = public_view(table, ALL)
        has_left = any(isinstance(event, Left) for event in entry.events)
        yield _Step(
            seat,
            narrator.cards(before["seats"][seat]["hand"] or []) if before else "",
            narrator.tell(show_entry(table.ruleset, entry, ALL), view, before),
            printed.get(index, ""),
            next(fault for fault in played.faults if fault.seat == seat) if has_left else None,
        )
        before = view
