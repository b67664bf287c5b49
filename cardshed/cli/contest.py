"""`cardshed contest`: rank a folder of bots, offline."""

import secrets
import shlex
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardshed.cli.options import option
from cardshed.cli.output import remarks_console
from cardshed.cli.rules import rule_option, style_option

if TYPE_CHECKING:
    from cardshed.workers.lab.contest.entrants import Entrant
    from cardshed.workers.lab.contest.ranking import Standing
    from cardshed.workers.lab.contest.report import Narrator
    from cardshed.workers.lab.contest.run import Progress

_SECONDS = click.FloatRange(0, 86_400, min_open=True)
_SEED_BITS = 100
"""Each view holds a hash of its deal's seed, so a short one could be found by trying them all."""


def _levels(context: click.Context, parameter: click.Parameter, given: Sequence[str]) -> list[str]:
    from cardshed.service.levels import LEVELS

    levels = list(dict.fromkeys(",".join(given).lower().replace(",", " ").split()))
    for level in levels:
        if level not in LEVELS:
            raise click.BadParameter(f"{level!r} is not a level; choose among {', '.join(LEVELS)}")
    return levels


def _words(context: click.Context, parameter: click.Parameter, command: str | None) -> list[str]:
    if command is None:
        return []
    try:
        words = shlex.split(command.replace("\\\n", " "))
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    if not words:  # such as a variable that was never set
        raise click.BadParameter("it is empty, so the entrants would run with no wrapper")
    return words


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@option("--game", required=True, metavar="GAME", help="The game to play, such as tienlen or vandtia.")
@option("--rounds", type=click.IntRange(1), default=1_000, help="How many rounds each entrant plays.")
@option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for the report. An earlier report in it is replaced.",
)
@option("--with", "levels", multiple=True, metavar="LEVEL,…", callback=_levels, help="Levels to enter too.")
@option("--seats", type=int, default=4, help="At each table.")
@style_option
@rule_option
@option(
    "--seed", type=int, help="Decides the deals and the seating. [default: random, and told in the report]"
)
@option("--move-seconds", type=_SECONDS, default=10, metavar="SECONDS", help="An entrant's time for a move.")
@option("--start-seconds", type=_SECONDS, default=20, metavar="SECONDS", help="An entrant's time to start.")
@option(
    "--memory-mb",
    type=click.IntRange(64, 1 << 30),
    default=1_024,
    metavar="MB",
    help="The memory that each of an entrant's processes may take.",
)
@option(
    "--wrap", metavar="COMMAND", callback=_words, help="Start each entrant through this, such as a sandbox."
)
@option(
    "--processes", type=click.IntRange(1), help="How many tables play at once. [default: one for each core]"
)
def contest(
    folder: Path,
    game: str,
    rounds: int,
    out: Path,
    levels: list[str],
    seats: int,
    style: str | None,
    rules: dict[str, Any],
    seed: int | None,
    processes: int | None,
    **limits: Any,
) -> None:
    """Rank every bot in a folder, offline.

    An entrant is NAME.py or NAME/bot.py with a function play, or a program NAME/run.
    For example: cardshed contest bots --game tienlen --with normal --out report

    A process is no sandbox: without --wrap, every entrant can do all that you can.
    """
    if sys.platform == "win32":
        raise click.ClickException("A contest needs Linux or macOS: on Windows, run it in WSL or Docker.")

    from cardshed.bots import ARENA_HOST
    from cardshed.workers.lab.arena.files import is_python
    from cardshed.workers.lab.arena.round import BotFailed
    from cardshed.workers.lab.contest.ranking import rank
    from cardshed.workers.lab.contest.report import INDEX, check_folder, write_report
    from cardshed.workers.lab.contest.run import run_contest
    from cardshed.workers.lab.contest.settings import Contest, Limits
    from cardshed.workers.lab.contest.wrapping import check_wrapper
    from cardshed.workers.lab.offline.game import Game

    with _blaming(None):
        table = Game(game, seats, rules=rules, style=style).table
    seed = secrets.randbits(_SEED_BITS) if seed is None else seed
    settings = Contest(table.setup.game, table.rules, seats, rounds, seed, Limits(**limits), ARENA_HOST)
    entrants, strays = _entrants(folder, levels)
    with _blaming("--out"):
        check_folder(out)
    if settings.limits.wrap:
        with _blaming("--wrap"):
            check_wrapper(settings.limits, any(one.file and is_python(one.file) for one in entrants))
    else:
        click.echo(
            "A process is no sandbox: without --wrap, every entrant can do all that you can.", err=True
        )
    try:
        with _progress_bar() as progress, _ending_tidily():
            standings = rank(entrants, run_contest(settings, entrants, processes, progress), seats)
        rounds = max((len(one.hands) for one in standings if not one.out), default=0)  # in whole deals
        click.echo(f"{table.ruleset.title}, {rounds:,} rounds each. Scores, with 95% intervals:\n")
        _print(standings)
        write_report(out, settings._replace(rounds=rounds), standings, strays, _narrator())
    except (BotFailed, OSError) as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"\nThe report is {click.format_filename(out / INDEX)}.")


def _entrants(folder: Path, levels: Sequence[str]) -> tuple[list["Entrant"], list[str]]:
    from cardshed.workers.lab.contest.entrants import find_entrants

    with _blaming("FOLDER"):
        entrants, strays = find_entrants(folder, levels)
    if strays:
        click.echo(f"Ignored, since they are no entrants: {', '.join(strays)}", err=True)
    if len(entrants) == len(levels):
        raise click.UsageError(
            f"{click.format_filename(folder)} holds no entrant: name each NAME.py, NAME/bot.py or NAME/run."
        )
    if len(entrants) == 1:
        raise click.UsageError(f"{entrants[0].name} has no rival: add levels, as in --with greedy,normal.")
    return entrants, strays


@contextmanager
def _blaming(flag: str | None) -> Iterator[None]:
    try:
        yield
    except (ValueError, OSError) as error:
        why = (isinstance(error, OSError) and error.strerror) or str(error)
        raise click.BadParameter(why, param_hint=flag) if flag else click.UsageError(why) from None


@contextmanager
def _ending_tidily() -> Iterator[None]:
    """`kill` then does what Ctrl-C does, so that no temporary files stay."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


@contextmanager
def _progress_bar() -> Iterator["Progress"]:
    from rich.progress import MofNCompleteColumn, Progress

    console = remarks_console()
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Starting", total=None)

        def show(doing: str, done: int, total: int) -> None:
            if doing != bar.tasks[0].description:
                bar.reset(task, description=doing, total=total)
            bar.update(task, completed=done)

        yield show


def _narrator() -> "Narrator":
    from cardshed.terminal.narration import tell
    from cardshed.terminal.text import cards
    from cardshed.workers.lab.contest.report import Narrator

    return Narrator(lambda *told: [line.plain for line in tell(*told)], lambda hand: cards(hand).plain)


def _print(standings: Sequence["Standing"]) -> None:
    from rich.cells import cell_len, set_cell_size

    from cardshed.terminal.text import new_console

    width = max(len("Entrant"), *(cell_len(standing.entrant.name) for standing in standings))
    lines = [f"Rank  {'Entrant':{width}}  {'Score':22}  Forfeits"]
    for standing in standings:
        score = standing.out or "had no rival"
        if standing.score is not None:
            score = "{:.1%} ({:.1%}–{:.1%})".format(standing.score, *standing.interval)
        name, mark = set_cell_size(standing.entrant.name, width), " *" * (standing.is_clear_of_next is False)
        lines.append(f"{standing.rank:4}  {name}  {score + mark:22}  {standing.faults.total():8,}")
    if any(standing.is_clear_of_next is False for standing in standings):
        lines.append("\n* It cannot be told apart from the next.")
    new_console().print("\n".join(lines), soft_wrap=True)
