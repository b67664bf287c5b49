"""`cardshed dataset`: decisions with their outcomes, for training."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardshed.cli.arena import match_options, read_match, with_progress
from cardshed.cli.options import option, typed_flags
from cardshed.cli.output import remarks_console, with_bar

if TYPE_CHECKING:
    from cardshed.domain.table.played import PlayedRound
    from cardshed.workers.lab.arena.match import Outcome

_FLAGS_FOR_FILES = {"sources", "game", "out", "with_events"}


def _known_format(context: click.Context, parameter: click.Parameter, out: Path) -> Path:
    from cardshed.workers.lab.dataset.files import check_name

    try:
        check_name(out)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    return out


@click.command()
@click.argument("sources", metavar="[FILE|FOLDER]...", nargs=-1, type=click.Path(exists=True, path_type=Path))
@match_options(required=False)
@option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_known_format,
    help="The file to write: .npz for arrays, .jsonl for a line of JSON for each decision, or .jsonl.gz.",
)
@option("--events", "with_events", is_flag=True, help="Add all that the seat has seen to each line of JSON.")
def dataset(sources: tuple[Path, ...], out: Path, with_events: bool, **settings: Any) -> None:
    """Save decisions with their outcomes, for training.

    It reads the replay files that you name, or those in a folder, and --game then keeps one game. Without any, it
    needs --game and --bots, and plays the rounds that the arena would.

    \b
    cardshed dataset --game vandtia --bots normal,hard --rounds 500 --out games.npz
    cardshed dataset replays/ final.json --out games.jsonl
    """
    from cardshed.workers.lab.dataset.files import holds_arrays

    _check_flags(bool(sources))
    with_events = with_events or holds_arrays(out)
    if sources:
        _from_files(sources, settings["game"], out, with_events)
    else:
        _from_the_arena(out, with_events, **settings)


def _check_flags(has_files: bool) -> None:
    if has_files:
        for name, typed in typed_flags().items():
            if name not in _FLAGS_FOR_FILES:
                raise click.UsageError(f"{typed} cannot be used with replay files.")
        return
    context = click.get_current_context()
    for flag in context.command.params:
        if flag.name in ("game", "bots") and context.params[flag.name] is None:
            raise click.MissingParameter("Or name replay files.", context, flag)


def _write(decisions: Iterable[dict[str, Any]], out: Path, game: str) -> None:
    from cardshed.workers.lab.arena.round import BotFailed
    from cardshed.workers.lab.dataset.files import write

    try:
        count = write(decisions, out, game)
    except (BotFailed, OSError, ValueError) as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Wrote {count:,} decisions to {click.format_filename(out)}.", err=True)


def _from_the_arena(out: Path, with_events: bool, processes: int | None, **settings: Any) -> None:
    match = read_match(**settings)._replace(keeps_games=True)

    from cardshed.workers.lab.arena.match import play_match

    outcomes = with_progress(play_match(match, processes), match.rounds)
    _write(_decisions(outcomes, with_events), out, match.game)


def _decisions(outcomes: Iterable["Outcome"], with_events: bool) -> Iterator[dict[str, Any]]:
    from cardshed.workers.lab.dataset.decisions import decisions

    left_out = 0
    for outcome in outcomes:
        if outcome.lapses:
            left_out += 1
            continue
        assert outcome.game
        for made in decisions(outcome.game, with_events):
            yield {"round": outcome.number, **made}
    if left_out:
        click.echo(f"Rounds left out, since greedy had to move for a bot in them: {left_out:,}.", err=True)


def _from_files(sources: tuple[Path, ...], game: str | None, out: Path, with_events: bool) -> None:
    from cardshed.workers.lab.dataset.files import holds_arrays
    from cardshed.workers.lab.dataset.replays import Harvest, files_in

    files, harvest, bad = files_in(sources), Harvest(with_events), list[Path]()
    if any(file.resolve() == out.resolve() for file in files):
        raise click.BadParameter("it is one of the replay files.", param_hint="--out")
    wanted = game and _game_named(game)

    def of_the_wanted_game() -> Iterator[tuple[str, "PlayedRound"]]:
        for file, round in _rounds(files, bad):
            if wanted in (None, round.dealt.setup.game):
                yield file, round
            else:
                harvest.left_out["Rounds left out, since they are of another game"] += 1

    rounds = of_the_wanted_game()
    if not (first := next(rounds, None)):
        raise click.ClickException(f"Found no replay of {wanted or 'any game'}, so nothing was written.")
    first_game = first[1].dealt.setup.game

    def decisions() -> Iterator[dict[str, Any]]:
        for file, round in chain([first], rounds):
            if holds_arrays(out) and (other := round.dealt.setup.game) != first_game:
                raise ValueError(
                    f"Arrays hold one game, but {first[0]} is of {first_game} and {file} of {other}. "
                    "Choose one with --game."
                )
            yield from harvest.decisions(round, file)

    _write(decisions(), out, first_game)
    for why, count in harvest.left_out.items():
        click.echo(f"{why}: {count:,}.", err=True)
    if bad:
        raise click.ClickException(f"Files left out, since they could not be read or verified: {len(bad):,}.")


def _game_named(typed: str) -> str:
    from cardshed.domain.rulesets import RULESETS
    from cardshed.terminal.names import game_named

    if not (game := game_named(typed, RULESETS)):
        raise click.BadParameter(f"choose one of {', '.join(RULESETS)}", param_hint="--game")
    return game


def _rounds(files: list[Path], bad: list[Path]) -> Iterator[tuple[str, "PlayedRound"]]:
    """Each with its file's name. A bad file is reported and added to `bad`. A terminal gets a bar."""
    from cardshed.terminal.text import harmless
    from cardshed.workers.lab.dataset.replays import read_rounds

    console = remarks_console()
    for file in with_bar(files, "Reading", console):
        name = harmless(click.format_filename(file))
        try:
            rounds = read_rounds(file)
        except ValueError as error:
            console.print(f"{name}: {harmless(str(error))}", soft_wrap=True)
            bad.append(file)
        else:
            yield from ((name, round) for round in rounds)
