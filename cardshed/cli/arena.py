"""`cardshed arena`: bots against each other, offline."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from cardshed.cli.options import option


@click.command()
@option("--game", required=True, metavar="tienlen|vandtia", help="The game to play.")
@option("--bots", required=True, metavar="A,B,…", help="A level or a module:function for each seat.")
@option("--rounds", type=click.IntRange(1), default=1_000, help="How many rounds to play in all.")
@option("--seed", type=int, default=0, help="Decides the deals, and the moves of the built-in bots.")
@option("--rule", "rules", multiple=True, metavar="NAME=VALUE", help="Set an option of the game. Repeatable.")
@option("--replays", type=click.Path(file_okay=False, path_type=Path), help="Save each round in this folder.")
@option("--processes", type=click.IntRange(1), help="By default, one for each core.")
@option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
def arena(
    game: str,
    bots: str,
    rounds: int,
    seed: int,
    rules: tuple[str, ...],
    replays: Path | None,
    processes: int | None,
    as_json: bool,
) -> None:
    """Play bots against each other, offline.

    Each deal is played once for every rotation of the seats. The levels are random, greedy, normal, hard
    and expert. For example: cardshed arena --game tienlen --bots mybot:play,greedy,greedy,greedy
    """
    from rich.console import Console
    from rich.progress import track

    from cardshed.bots import load_bot
    from workers.arena.match import Match, play_match
    from workers.arena.results import summarise
    from workers.arena.round import BotFailed

    ruleset = _ruleset(game)
    options = _options(ruleset, rules)
    match = Match(ruleset.name, options, _lineup(ruleset, bots), load_bot, rounds, seed, replays)
    console = Console(stderr=True)
    try:
        if replays:
            replays.mkdir(parents=True, exist_ok=True)
        playing = play_match(match, processes)
        places = list(
            track(
                playing, "Playing", rounds, console=console, transient=True, disable=not console.is_terminal
            )
        )
    except (BotFailed, OSError) as error:
        raise click.ClickException(str(error)) from None
    rows = summarise(match.bots, places)
    if as_json:
        result = {"game": match.game, "rules": options, "rounds": rounds, "seed": seed, "bots": rows}
        click.echo(json.dumps(result, indent=2))
    else:
        click.echo(f"{ruleset.title}, {rounds:,} rounds, seed {seed}. Per seat, with 95% intervals:\n")
        click.echo(_table(rows))


def _ruleset(game: str) -> Any:
    from domain.rulesets import RULESETS
    from service.schemas.fields import plain_word

    if plain_word(game) not in RULESETS:
        raise click.BadParameter(f"choose one of {', '.join(RULESETS)}", param_hint="--game")
    return RULESETS[plain_word(game)]


def _options(ruleset: Any, settings: Iterable[str]) -> dict[str, Any]:
    choices = {
        option.name: {json.dumps(value): value for value in option.choices} for option in ruleset.options
    }
    options: dict[str, Any] = ruleset.defaults
    for setting in settings:
        name, _, text = setting.lower().partition("=")
        name, text = name.strip().replace("-", "_"), text.strip() or "true"
        if name not in choices:
            raise click.BadParameter(f"{ruleset.title} has {', '.join(choices)}", param_hint="--rule")
        if text not in choices[name]:
            raise click.BadParameter(f"{name} is {' or '.join(choices[name])}", param_hint="--rule")
        options[name] = choices[name][text]
    return options


def _lineup(ruleset: Any, bots: str) -> tuple[str, ...]:
    from cardshed.bots import load_bot
    from service.levels import LEVELS

    names = tuple(name.strip() if ":" in name else name.strip().lower() for name in bots.split(","))
    try:
        if len(names) not in ruleset.players:
            raise ValueError(f"{ruleset.title} takes {ruleset.players[0]} to {ruleset.players[-1]} bots")
        for name in names:
            if ":" in name:
                load_bot(name)
            elif name not in LEVELS:
                raise ValueError(f"{name!r} is neither a level ({', '.join(LEVELS)}) nor module:function")
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--bots") from None
    return names


def _table(rows: list[dict[str, Any]]) -> str:
    width = max(len(row["bot"]) for row in rows)
    lines = [f"{'Bot':{width}}  Seats  {'First place':22}  Mean points"]
    for row in rows:
        first = "{:.1%} ({:.1%}–{:.1%})".format(row["first_place_rate"], *row["first_place_interval"])
        points = "{:.2f} ({:.2f}–{:.2f})".format(row["mean_points"], *row["points_interval"])
        lines.append(f"{row['bot']:{width}}  {row['seats']:5}  {first:22}  {points}")
    return "\n".join(lines)
