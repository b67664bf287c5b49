"""`cardshed arena`: bots against each other, offline."""

import json
import os
import shlex
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardshed.cli.options import F, flags, option
from cardshed.cli.output import remarks_console, with_bar
from cardshed.cli.rules import rule_option, style_option

if TYPE_CHECKING:
    from cardshed.workers.lab.arena.match import Match, Outcome


def match_options(required: bool) -> Callable[[F], F]:
    """`required` is of --game and --bots."""
    return flags(
        option(
            "--game", required=required, metavar="GAME", help="The game to play, such as tienlen or vandtia."
        ),
        option(
            "--bots",
            required=required,
            metavar="A,B,…",
            help="For each seat a level, module:function, a file's path or exec:COMMAND. NAME= before one labels it.",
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
            "--replays",
            type=click.Path(file_okay=False, path_type=Path),
            help="Save each round in this folder.",
        ),
        option("--processes", type=click.IntRange(1), help="By default, one for each core."),
    )


@click.command()
@match_options(required=True)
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
    rows, stalemates = summarise(match.names, outcomes), sum(outcome.stalemate for outcome in outcomes)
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

    labels, specs = _lineup(bots)
    try:
        table = Game(game, len(specs), rules=rules, style=style).table
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    return Match(table.setup.game, table.rules, specs, ARENA_HOST, labels=labels, **settings)


def _lineup(bots: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Each seat's label, and its spec."""
    try:
        seats = [_labelled(bot.strip()) for bot in bots.split(",")]
        specs: dict[str, str] = {}
        for label, spec in seats:
            if specs.setdefault(label, spec) != spec:
                raise ValueError(f"two different bots are called {label!r}")
        for spec in dict.fromkeys(specs.values()):
            _check(spec)
    except (ValueError, OSError) as error:
        raise click.BadParameter(str(error), param_hint="--bots") from None
    return tuple(label for label, _ in seats), tuple(spec for _, spec in seats)


def _labelled(bot: str) -> tuple[str, str]:
    from cardshed.service.levels import LEVELS
    from cardshed.service.schemas.text import has_controls, is_visible, tidy

    label, equals, spec = (part.strip() for part in bot.partition("="))
    if not equals or ":" in label or os.path.exists(bot):  # as in `exec:env DEPTH=3 ./run`
        label, spec = "", bot
    spec = spec.lower() if spec.lower() in LEVELS else spec
    label = tidy(label)
    if label in LEVELS and label != spec:
        raise ValueError(f"{label!r} is a level, so choose another label for {spec}")
    if label and (has_controls(label) or not is_visible(label)):
        raise ValueError(f"{label!r} cannot be a label: it must be one line that shows something")
    return label or spec, spec


def _check(spec: str) -> None:
    """A function is imported in another process, since a user's code must never run where the cards are."""
    from cardshed.bots import ARENA_HOST
    from cardshed.service.levels import LEVELS
    from cardshed.workers.lab.arena.entrants import file_of, program_for
    from cardshed.workers.lab.arena.faults import Broken
    from cardshed.workers.lab.arena.function import Function
    from cardshed.workers.lab.arena.program import PREFIX

    if spec in LEVELS:
        return
    if spec.startswith(PREFIX) and not shlex.split(spec.removeprefix(PREFIX)):
        raise ValueError(f"{spec!r} names no program; write it as 'exec:node mybot.js'")
    if ":" not in spec and not file_of(spec):
        raise ValueError(
            f"{spec!r} is neither a level ({', '.join(LEVELS)}), module:function, a file, "
            "nor a folder with bot.py or run"
        )
    try:
        program = program_for(spec, ARENA_HOST, None)
        if isinstance(program, Function):
            try:
                program.load()
            finally:
                program.stop()
    except Broken as broken:
        raise ValueError(str(broken)) from None


def with_progress(outcomes: Iterable["Outcome"], rounds: int) -> Iterator["Outcome"]:
    """A bar on a terminal, and each bot's first lapse of each kind as soon as it is known."""
    console, told = remarks_console(), set()
    for outcome in with_bar(outcomes, "Playing", console, rounds):
        for bot, kind, what, _, position in outcome.lapses:
            if (bot, kind) not in told:
                told.add((bot, kind))
                console.print(f"In round {outcome.number}, {bot} {what}\n{position}".strip(), soft_wrap=True)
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
