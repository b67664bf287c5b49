"""From a command to its events, or a refusal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from cardshed.domain.events import Entry, Event, Readied, RoundEnded
from cardshed.domain.refusals import IllegalMove, Invalid, Refused
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table import commands, events, waiting
from cardshed.domain.table.commands import Act, Command, Moment, Occupant, OfferRematch, TableCommand
from cardshed.domain.table.evolve import empty_table
from cardshed.domain.table.forfeits import with_forfeits
from cardshed.domain.table.joining import join
from cardshed.domain.table.leaving import leave
from cardshed.domain.table.rounds import Draft, after_round, begin_round_if_ready, secret_from
from cardshed.domain.table.seats import require_host, require_seat
from cardshed.domain.table.state import BETWEEN_ROUNDS, WAITING, Table


def create(
    setup: events.Created,
    occupants: Sequence[Occupant | None],
    moment: Moment,
    guests: Sequence[events.Reserved] = (),
) -> Entry:
    """A game's first entry. `None` leaves a seat open, and `guests` keep open seats for a rematch's players.

    A new game takes its `rules` from `Ruleset.new_rules`.
    """
    setup = _checked(setup if setup.imported else _of_today(setup))
    players = [occupant.player for occupant in occupants if occupant and occupant.player]
    players += [guest.player for guest in guests]
    if len(set(players)) < len(players):
        raise Invalid("seats", "table-one-seat-each")
    draft = Draft(empty_table(setup, moment.at), moment)
    draft.add(setup, *(events.Seated(seat, *each) for seat, each in enumerate(occupants) if each), *guests)
    if setup.deal is None:
        draft.add(events.SeedCommitted(_first_seed(setup, moment)))
    begin_round_if_ready(draft)
    return Entry(len(draft.events), moment.at, tuple(draft.events))


def decide(table: Table, command: Command, moment: Moment) -> Entry:
    if isinstance(command, OfferRematch):
        happened = _offer_rematch(table, command)
    elif table.is_over:
        raise Refused("game_not_playing", "table-game-over")
    elif isinstance(command, Act):
        happened = _act(table, command, moment)
    else:
        happened = _manage(table, command, moment)
    return Entry(table.version + len(happened), moment.at, tuple(happened))


def _of_today(setup: events.Created) -> events.Created:
    forfeits = setup.quitting_forfeits or setup.is_seated_by_server
    return replace(setup, edition=events.EDITION, quitting_forfeits=forfeits)


def _checked(setup: events.Created) -> events.Created:
    ruleset = RULESETS[setup.game]
    if setup.seats not in ruleset.players:
        raise Invalid(
            "seats",
            "table-wrong-size",
            game=ruleset.title,
            least=ruleset.players[0],
            most=ruleset.players[-1],
        )
    if setup.shuffle_seats and setup.deal is not None:
        raise Invalid("shuffle_seats", "table-shuffled-preset")
    fair = setup.host is None and setup.shuffle_seats and not setup.hints
    if not (fair if setup.match else not setup.rated):
        raise Invalid("match", "table-not-a-match")
    if setup.tournament and (setup.host or setup.hints or setup.match or setup.deal):
        raise Invalid("tournament", "table-not-of-tournament")
    rules = ruleset.played_under(setup.rules)
    ruleset.check_rules(rules)
    return (
        setup if setup.deal is None else replace(setup, deal=ruleset.preset(setup.deal, setup.seats, rules))
    )


def _first_seed(setup: events.Created, moment: Moment) -> str:
    if moment.first_seed is not None:
        return moment.first_seed
    # A round that is won at its deal reveals its seed at once, and the next round needs one that is still secret.
    return moment.seed if setup.rounds == 1 else secret_from(moment.seed, "first deal")


def _act(table: Table, act: Act, moment: Moment) -> list[Event]:
    if table.status == WAITING:
        raise Refused("game_not_playing", "table-not-dealt")
    if act.version not in (None, table.version):
        raise Refused("stale_version", "table-stale-version").adding(version=table.version)
    if table.status == BETWEEN_ROUNDS and act.move.type != "ready":
        raise Refused("game_not_playing", "table-round-over")
    if act.seat not in table.turn:
        ready = act.move.type == "ready"
        raise Refused("not_your_turn", "table-nothing-to-ready" if ready else "table-not-your-turn")
    late = [_timed_out(table, act.seat, moment)] if act.timed_out else []
    draft = Draft(table, moment)
    if table.status == BETWEEN_ROUNDS:
        draft.add(*late, Readied(act.seat), *([events.Salted(act.seat, act.salt)] if act.salt else []))
        begin_round_if_ready(draft)
        return draft.events
    if act.move.type not in table.ruleset.moves or act.salt:
        raise IllegalMove("wrong_phase", "table-round-running")
    outcome = late + table.ruleset.decide(table.round, act.seat, act.move)
    if not isinstance(outcome[-1], RoundEnded):
        return outcome
    draft.add(*outcome[:-1], with_forfeits(table, outcome[-1]))
    after_round(draft)
    return draft.events


def _timed_out(table: Table, seat: int, moment: Moment) -> Event:
    # The clock also waits for newcomers and unseats the absent. The first release did neither, and its games hold.
    seconds = table.setup.turn_seconds
    if not seconds or moment.at < table.clock_started + 1000 * seconds or not table.seats[seat].player:
        raise Refused("forbidden", "table-time-left")
    return events.TimedOut(seat)


def _offer_rematch(table: Table, command: OfferRematch) -> list[Event]:
    seat, member = require_seat(table.rematch_seat(command.by)), table.member(command.by)
    if not table.is_over:
        raise Refused("game_not_playing", "table-not-over")
    if table.rematch != command.instead_of:
        raise Refused("game_not_playing", "table-has-rematch")
    return [events.RematchOffered(seat, member.name if member else "", command.by, command.game_id)]


def _manage(table: Table, command: TableCommand, moment: Moment) -> list[Event]:
    draft = Draft(table, moment)
    match command:
        case commands.Join():
            join(draft, command)
        case commands.Leave():
            leave(draft, command)
        case commands.Start():
            waiting.start(draft, command)
        case commands.Hurry(by):
            waiting.hurry(draft, by)
        case commands.MarkAbsent():
            waiting.mark_absent(draft, command)
        case commands.DealLate():
            waiting.deal_late(draft, command)
        case commands.DealNext():
            if not table.can_deal:
                raise Refused("game_not_playing", "table-cannot-deal")
            begin_round_if_ready(draft)
        case commands.Close(by):
            require_host(table, by, "table-host-closes")
            draft.add(events.Finished("closed"))
        case commands.RestartClock():
            draft.add(events.ClockRestarted())
        case commands.Abandon():
            draft.add(events.Abandoned())
        case _:
            assert_never(command)
    return draft.events
