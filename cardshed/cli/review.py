"""`cardshed review`: a replay's decisions, judged as a server's review judges them."""

import json
import shlex
from collections.abc import Iterator
from typing import TYPE_CHECKING, BinaryIO

import click

from cardshed.cli.options import option
from cardshed.cli.output import remarks_console, with_bar
from cardshed.cli.remote import language_option

if TYPE_CHECKING:
    from cardshed.domain.table.played import PlayedMove, PlayedRound
    from cardshed.terminal.review import Judged


@click.command()
@click.argument("file", type=click.File("rb"))
@option("--round", "number", type=click.IntRange(1), help="Review only this round.")
@option("--player", metavar="NAME|ID", help="Review only this player's moves.")
@option("--seat", type=click.IntRange(0), help="Review only the moves from this seat.")
@option("--all", "every_decision", is_flag=True, help="List every decision, and not only the clear mistakes.")
@option("--json", "as_json", is_flag=True, help="Print every decision as JSON, in the API's form.")
@language_option
def review(
    file: BinaryIO,
    number: int | None,
    player: str | None,
    seat: int | None,
    every_decision: bool,
    as_json: bool,
) -> None:
    """Find the mistakes in a replay file, offline.

    A bot weighs each decision, knowing only what that seat knew then.
    For example: cardshed review game.json --round 2 --player North
    """
    from cardshed.terminal.review import round_reviewed
    from cardshed.terminal.text import harmless, new_console
    from cardshed.terminal.words import say

    source = click.format_filename(getattr(file, "name", "-"))
    rounds = _rounds(file.read(), source, number)
    reviews: dict[PlayedRound, list[Judged]] = {round: [] for round in rounds}
    for round, judged in _judged(_chosen(rounds, player, seat)):
        reviews[round].append(judged)
    if as_json:
        listed = [
            {"round": round.dealt.number, "decisions": [judged.decision for judged in decisions]}
            for round, decisions in reviews.items()
        ]
        click.echo(json.dumps({"game": rounds[0].dealt.setup.game, "rounds": listed}, indent=2))
        return
    console = new_console()
    for round, decisions in reviews.items():
        for line in round_reviewed(round.dealt.number, decisions, every_decision):
            console.print(line, soft_wrap=True)
    if any(reviews.values()) and not source.startswith(("<", "-")):
        command = shlex.join(["cardshed", "replay", source, "--at"])
        console.print(harmless(say("terminal-review-see", command=command)), style="dim", soft_wrap=True)


def _rounds(data: bytes, source: str, number: int | None) -> list["PlayedRound"]:
    from cardshed.domain.table.played import rounds_in
    from cardshed.service.replays.verify import BadReplay, verify
    from cardshed.terminal.text import harmless
    from cardshed.terminal.words import say, word
    from cardshed.workers.bots.registry import BOTS

    try:
        rounds = list(rounds_in(verify(data)))
    except BadReplay as bad:
        raise click.ClickException(harmless(f"{source}: {word(bad.message)}")) from None
    ruleset = rounds[0].dealt.ruleset
    if not BOTS[ruleset.name].searches:
        raise click.ClickException(say("terminal-review-no-search", game=ruleset.title))
    if number and number > len(rounds):
        raise click.BadParameter(say("terminal-review-no-such-round", last=len(rounds)), param_hint="--round")
    return [rounds[number - 1]] if number else rounds


def _chosen(
    rounds: list["PlayedRound"], player: str | None, seat: int | None
) -> list[tuple["PlayedRound", int, "PlayedMove"]]:
    """Each move with its round and its number there, which counts the moves that a fork took over."""
    from cardshed.terminal.names import called, one_of
    from cardshed.terminal.text import as_meant, harmless
    from cardshed.terminal.words import say

    def is_asked_for(who: dict[str, str]) -> bool:
        names = filter(None, (who["name"], called(who), who["player"], who["bot"]))
        return player is None or as_meant(player).casefold() in (as_meant(name).casefold() for name in names)

    seats = max(len(round.dealt.seats) for round in rounds)
    if seat is not None and seat >= seats:
        raise click.BadParameter(say("terminal-no-such-seat", last=seats - 1), param_hint="--seat")
    moves = [
        (round, number, move)
        for round in rounds
        for number, move in enumerate(
            round.moves(), 1 + len(round.dealt.setup.moves) * (round.dealt.number == 1)
        )
    ]
    chosen = [(round, number, move) for round, number, move in moves if is_asked_for(move.mover)]
    if moves and not chosen:
        names = one_of(dict.fromkeys(called(move.mover) for *_, move in moves))
        problem = say("terminal-review-no-such-player", name=player or "", names=names)
        raise click.BadParameter(harmless(problem), param_hint="--player")
    return [(round, number, move) for round, number, move in chosen if seat in (None, move.seat)]


def _judged(moves: list[tuple["PlayedRound", int, "PlayedMove"]]) -> Iterator[tuple["PlayedRound", "Judged"]]:
    """With a bar on a terminal. It also shows while the search is compiled, the first time on a machine."""
    from cardshed.terminal.review import Judged
    from cardshed.terminal.words import say
    from cardshed.workers.bots import analysis

    for round, number, move in with_bar(moves, say("page-review"), remarks_console()):
        if verdict := analysis.review_move(round, move):
            yield round, Judged(number, move, verdict | move.mover)
