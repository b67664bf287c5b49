"""`cardshed arena`: bots against each other, offline."""

import json
import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardshed.cli.options import flags, option
from cardshed.cli.rules import rule_option, style_option

if TYPE_CHECKING:
    from cardshed.workers.lab.arena.match import Match, Outcome


match_options = flags(
    option("--game", required=True, metavar="GAME", help="The game to play, such as tienlen or vandtia."),
    option(
        "--bots",
        required=True,
        metavar="A,B,…",
        help="A level, module:function or exec:COMMAND for each seat.",
    ),
    option("--rounds", type=click.IntRange(1), default=1_000, help="How many rounds to play in all."),
    option("--seed", type=int, default=0, help="Decides the deals, and the moves of the built-in bots."),
    style_option,
    rule_option,
    option(
        "--move-seconds",
        type=click.FloatRange(0, 86_400, min_open=True),
        metavar="SECONDS",
        help="Your bots' time for a move, after which they lose the round. "
        "[default: 10 for a program, else no limit]",
    ),
    option(
        "--replays", type=click.Path(file_okay=False, path_type=Path), help="Save each round in this folder."
    ),
    option("--processes", type=click.IntRange(1), help="By default, one for each core."),
)


@click.command()
@match_options
@option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
def arena(processes: int | None, as_json: bool, **settings: Any) -> None:
    """Play bots against each other, offline.

    Each deal is played once for every rotation of the seats. The levels are random, greedy, normal, hard
    and expert. For example: cardshed arena --game tienlen --bots mybot:play,greedy,greedy,greedy
    """
    match = read_match(**settings)

    from cardshed.domain.rulesets import RULESETS
    from cardshed.workers.lab.arena.match import play_match
    from cardshed.workers.lab.arena.results import summarise
    from cardshed.workers.lab.arena.round import BotFailed

    try:
        outcomes = list(with_progress(play_match(match, processes), match.rounds))
    except (BotFailed, OSError) as error:
        raise click.ClickException(str(error)) from None
    rows, stalemates = summarise(match.bots, outcomes), sum(outcome.stalemate for outcome in outcomes)
    if as_json:
        result = {"game": match.game, "rules": match.rules, "rounds": match.rounds, "seed": match.seed}
        click.echo(json.dumps(result | {"stalemates": stalemates, "bots": rows}, indent=2))
    else:
        title = RULESETS[match.game].title
        click.echo(f"{title}, {match.rounds:,} rounds, seed {match.seed}. Per seat, with 95% intervals:\n")
        click.echo("\n".join([*_table(rows), *_remarks(rows, stalemates, match.rounds)]))


def read_match(game: str, bots: str, style: str | None, rules: dict[str, Any], **settings: Any) -> "Match":
    """Check the flags."""
    from cardshed.bots import ARENA_HOST
    from cardshed.workers.lab.arena.match import Match
    from cardshed.workers.lab.offline.game import Game

    names = _lineup(bots)
    try:
        table = Game(game, len(names), rules=rules, style=style).table
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    return Match(table.setup.game, table.rules, names, ARENA_HOST, **settings)


def _lineup(bots: str) -> tuple[str, ...]:
    from cardshed.service.levels import LEVELS
    from cardshed.workers.lab.arena.program import PREFIX

    names = tuple(name.strip() if ":" in name else name.strip().lower() for name in bots.split(","))
    try:
        for name in dict.fromkeys(names):
            if name.startswith(PREFIX):
                if not shlex.split(name.removeprefix(PREFIX)):
                    raise ValueError(f"{name!r} names no program; write it as 'exec:node mybot.js'")
            elif ":" in name:
                _check_function(name)
            elif name not in LEVELS:
                raise ValueError(f"{name!r} is neither a level ({', '.join(LEVELS)}) nor module:function")
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--bots") from None
    return names


def _check_function(name: str) -> None:
    """In another process, since a user's code must never run where the cards are."""
    from cardshed.bots import ARENA_HOST
    from cardshed.workers.lab.arena.faults import Broken
    from cardshed.workers.lab.arena.function import Function

    function = Function(ARENA_HOST, name, None)
    try:
        function.load()
    except Broken as broken:
        raise ValueError(str(broken)) from None
    finally:
        function.stop()


def with_progress(outcomes: Iterable["Outcome"], rounds: int) -> Iterator["Outcome"]:
    """A bar on a terminal, and each bot's first lapse of each kind as soon as it is known."""
    from rich.console import Console
    from rich.progress import track

    console, told = Console(stderr=True, markup=False, highlight=False, emoji=False), set()
    shown = track(
        outcomes, "Playing", rounds, console=console, transient=True, disable=not console.is_terminal
    )
    for outcome in shown:
        for bot, kind, what in outcome.lapses:
            if (bot, kind) not in told:
                told.add((bot, kind))
                console.print(f"In round {outcome.number}, {bot} {what}", soft_wrap=True)
        yield outcome


def _table(rows: list[dict[str, Any]]) -> Iterator[str]:
    width = max(len("Bot"), *(len(row["bot"]) for row in rows))
    yield f"{'Bot':{width}}  Seats  {'First place':22}  Mean points"
    for row in rows:
        first = "{:.1%} ({:.1%}–{:.1%})".format(row["first_place_rate"], *row["first_place_interval"])
        least, most = row["points_interval"]
        points = f"{row['mean_points']:.2f} ({least:.2f}{' to ' if least < 0 else '–'}{most:.2f})"
        yield f"{row['bot']:{width}}  {row['seats']:5}  {first:22}  {points}"


def _remarks(rows: list[dict[str, Any]], stalemates: int, rounds: int) -> Iterator[str]:
    if stalemates:
        yield f"\nStalemates: {stalemates:,} ({stalemates / rounds:.1%} of rounds)."
    for row in rows:
        if row["late_moves"] or row["illegal_moves"]:
            counts = "{late_moves:,} late ({hangs:,} hung), {illegal_moves:,} illegal".format(**row)
            yield f"\nRounds that {row['bot']} forfeited: {counts}."
