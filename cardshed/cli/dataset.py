"""`cardshed dataset`: bots' decisions with their outcomes, for training."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardshed.cli.arena import match_options, read_match, with_progress
from cardshed.cli.options import option

if TYPE_CHECKING:
    from cardshed.workers.lab.arena.match import Outcome


def _known_format(context: click.Context, parameter: click.Parameter, out: Path) -> Path:
    from cardshed.workers.lab.dataset.files import check_name

    try:
        check_name(out)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    return out


@click.command()
@match_options
@option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_known_format,
    help="The file to write: .npz for arrays, .jsonl for a line of JSON for each decision, or .jsonl.gz.",
)
@option("--events", "with_events", is_flag=True, help="Add all that the seat has seen to each line of JSON.")
def dataset(out: Path, with_events: bool, processes: int | None, **settings: Any) -> None:
    """Save bots' decisions with their outcomes, for training.

    It plays the rounds that the arena would.
    For example: cardshed dataset --game vandtia --bots normal,hard --rounds 500 --out games.npz
    """
    match = read_match(**settings)._replace(keeps_games=True)

    from cardshed.workers.lab.arena.match import play_match
    from cardshed.workers.lab.arena.round import BotFailed
    from cardshed.workers.lab.dataset.files import holds_arrays, write

    outcomes = with_progress(play_match(match, processes), match.rounds)
    try:
        count = write(_decisions(outcomes, with_events or holds_arrays(out)), out, match.game)
    except (BotFailed, OSError, ValueError) as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Wrote {count:,} decisions to {click.format_filename(out)}.", err=True)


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
