"""From a command to its events, or a refusal. A command that asks for what is so already has no events."""

from typing import assert_never

from cardshed.domain.events import Entry, Event
from cardshed.domain.refusals import Invalid, Refused
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.commands import Moment
from cardshed.domain.tournament import commands, entering, events, stages
from cardshed.domain.tournament.commands import Command
from cardshed.domain.tournament.entering import require_organiser
from cardshed.domain.tournament.seating import KNOCKOUT
from cardshed.domain.tournament.state import WAITING, Tournament


def create(setup: events.Created, at: int) -> Entry:
    ruleset = RULESETS[setup.game]
    if 2 not in ruleset.players:
        raise Invalid("game", "tournament-needs-two", game=ruleset.title)
    if setup.seats not in ruleset.players:
        raise Invalid("seats", "table-wrong-size", game=ruleset.title, least=2, most=ruleset.players[-1])
    if setup.stages and setup.format == KNOCKOUT:
        raise Invalid("stages", "tournament-knockout-stages")
    return Entry(1, at, (setup,))


def decide(tournament: Tournament, command: Command, moment: Moment) -> Entry:
    if not tournament.is_over:
        happened = _decide(tournament, command, moment)
    elif hasattr(command, "by"):
        raise Refused("game_not_playing", "tournament-over")
    else:
        happened = []
    return Entry(tournament.version + len(happened), moment.at, tuple(happened))


def _decide(tournament: Tournament, command: Command, moment: Moment) -> list[Event]:
    stage = tournament.stage
    match command:
        case commands.Enter():
            return entering.enter(tournament, command, moment.at)
        case commands.EnterBot():
            return entering.enter_bot(tournament, command, moment.at)
        case commands.Withdraw():
            return entering.withdraw(tournament, command, moment)
        case commands.Start():
            return _start(tournament, command)
        case commands.Close(by):
            require_organiser(tournament, by)
            return [events.Finished(events.CLOSED)]
        case commands.ShutOut(player):
            return _shut_out(tournament, player)
        case commands.BeginStage(drawn):
            return [drawn] if drawn.number == stage.number + 1 and not tournament.in_stage else []
        case commands.NoteDealt(number, count):
            return [events.TablesDealt(count)] if number == stage.number and count > stage.dealt else []
        case commands.EndTables(results):
            return stages.end_tables(tournament, results, moment.at)
        case commands.GiveUp(reason, version):
            return [events.Finished(reason)] if version == tournament.version else []
        case _:
            assert_never(command)


def _start(tournament: Tournament, command: commands.Start) -> list[Event]:
    require_organiser(tournament, command.by)
    if tournament.called_at or command.stage not in (None, tournament.stage.number):
        return []
    if tournament.in_stage and not command.cut_short:
        raise Refused("game_not_playing", "tournament-stage-running", stage=tournament.stage.number)
    if not tournament.in_stage and len(tournament.field) < 2:
        raise Refused("game_not_playing", "tournament-too-few")
    return [events.StageCalled()]


def _shut_out(tournament: Tournament, player: str) -> list[Event]:
    happened: list[Event] = (
        [events.Removed(tournament.numbers[player])] if tournament.is_entered(player) else []
    )
    if player == tournament.setup.organiser and tournament.has_organiser:
        happened.append(events.OrganiserLeft())
        if tournament.status == WAITING:
            happened.append(events.Finished(events.CLOSED))
    return happened
