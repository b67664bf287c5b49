"""State is the fold of events. Nothing here decides a rule, so a rule fix never changes a stored game."""

from collections.abc import Iterable

from cardshed.domain.events import Dealt, Entry, Event, PhaseBegan, Readied, RoundEnded, TurnBegan
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table import checkpoints, occupancy, roster
from cardshed.domain.table import events as at_table
from cardshed.domain.table.occupancy import change_seat
from cardshed.domain.table.outcome import standings
from cardshed.domain.table.state import ABANDONED, BETWEEN_ROUNDS, FINISHED, PLAYING, Seat, Table, Ultimatum

_ABOUT_THE_TABLE = frozenset({*at_table.TABLE_EVENTS, Dealt, RoundEnded})
_STARTS_THE_CLOCK = frozenset({at_table.RoundBegan, TurnBegan, PhaseBegan, RoundEnded})
_SETTLED = Table._fields.index("setup")


def empty_table(created: at_table.Created, at: int) -> Table:
    ruleset = RULESETS[created.game]
    return Table(
        version=0,
        at=0,
        round=None,
        moved_at=at,
        clock_started=at,
        newcomer_at=0,
        hurry=None,
        setup=created,
        ruleset=ruleset,
        rules=ruleset.played_under(created.rules),
        host=created.host,
        invite=created.invite,
        seats=(Seat(),) * created.seats,
        created_at=at,
    )


def table_before(first: Entry) -> Table:
    """The empty table from which a game's fold starts."""
    created = first.events[0]
    assert isinstance(created, at_table.Created)
    return empty_table(created, first.at)


def fold(table: Table, entries: Iterable[Entry]) -> Table:
    for entry in entries:
        table = evolve(table, entry)
    return table


def evolve(table: Table, entry: Entry) -> Table:
    first = entry.events[0]
    if type(first) not in _ABOUT_THE_TABLE and (mover := getattr(first, "seat", None)) is not None:
        table = _moved(table, mover, first)
    round, moved_at, new_wait = table.round, table.moved_at, False
    for event in entry.events:
        kind = type(event)
        if kind in _ABOUT_THE_TABLE or (kind is Readied and table.status != PLAYING):
            table = _tidied(table, _evolve_table(table._replace(round=round), event, entry))
            round = table.round
        else:
            round, moved_at = table.ruleset.evolve(round, event), entry.at
        new_wait = new_wait or kind in _STARTS_THE_CLOCK
    wait = (entry.at, 0, None) if new_wait else (table.clock_started, table.newcomer_at, table.hurry)
    return Table._make((entry.version, entry.at, round, moved_at, *wait, *table[_SETTLED:]))


def _moved(table: Table, number: int, move: Event) -> Table:
    seat = table.seats[number]
    if seat.timeouts:
        return change_seat(table, number, timeouts=0)
    if seat.stand_in and not seat.stand_in_played and type(move) not in table.ruleset.playing_no_card:
        return change_seat(table, number, stand_in_played=True)
    return table


def _evolve_table(table: Table, event: Event, entry: Entry) -> Table:
    at = entry.at
    match event:
        case at_table.Created() | at_table.Started():
            return table
        case at_table.SeedCommitted(seed):
            return table._replace(seed=seed)
        case at_table.SeedRevealed():
            return table._replace(seed=None)
        case at_table.Salted(seat, salt):
            return change_seat(table, seat, salt=salt)
        case Readied(seat):
            return _readied(table, seat)
        case at_table.RoundBegan():
            return _round_began(table, event, entry.version)
        case Dealt(deal):
            return table._replace(round=table.ruleset.new_round(deal, table.opener, table.rules))
        case RoundEnded():
            return _round_ended(table, event)
        case at_table.InviteReplaced(invite):
            return table._replace(invite=invite)
        case at_table.HostChanged(host):
            return table._replace(host=host)
        case at_table.TimedOut(seat):
            return change_seat(table, seat, timeouts=table.seats[seat].timeouts + 1)
        case at_table.Hurried(seat, seats, deadline):
            players = [table.seats[late].player for late in seats] or [table.host]
            return table._replace(
                hurry=Ultimatum(table.seats[seat].player, tuple(filter(None, players)), at, deadline)
            )
        case at_table.ClockRestarted():
            hurry = table.hurry
            hurry = hurry and hurry._replace(at=at, deadline=at + hurry.deadline - hurry.at)
            return table._replace(clock_started=at, newcomer_at=0, hurry=hurry)
        case at_table.Finished(reason):
            return _ended(table, FINISHED, reason)
        case at_table.Abandoned():
            return _ended(table, ABANDONED, "idle")
        case at_table.RematchOffered():
            return table._replace(rematch=event.game_id, rematch_by=event.player)
    return occupancy.evolve(table, event, at)


def _tidied(before: Table, table: Table) -> Table:
    """Bring up to date what follows from the rest of a table."""
    if table.roster is not before.roster or table.is_over:
        table = table._replace(standings=standings(table.setup, table.roster, table.is_over))
    # In a round a hurry outlasts a seat's being given up, or leaving and returning would shake it off.
    if table.hurry and not (table.hurry.by in table.people and (table.status == PLAYING or table.hurried)):
        table = table._replace(hurry=None)
    return table


def _readied(table: Table, seat: int) -> Table:
    if table.hurry:
        others = tuple(player for player in table.hurry.players if player != table.seats[seat].player)
        table = table._replace(hurry=table.hurry._replace(players=others))
    return change_seat(table, seat, ready=True)


def _round_began(table: Table, event: at_table.RoundBegan, version: int) -> Table:
    if event.roster is None:
        members = tuple(
            member._replace(last_here=0, result=None) if member.last_here or member.result else member
            for member in table.roster
        )
    else:
        members, table = checkpoints.members_in(event.roster), table._replace(checkpoint=version)
    seats = []
    for number, seat in enumerate(checkpoints.seats_in(event.lineup)):
        who = seat.player, seat.bot, number
        members = roster.enrol(members, seat.name or "", *who, dealt_in=True, left=False)
        seats.append(seat._replace(member=roster.find(members, *who)))
    return table._replace(
        status=PLAYING,
        number=event.number,
        opener=event.opener,
        host=event.host,
        invite=event.invite or table.setup.invite,
        seed=event.seed,
        seats=tuple(seats),
        roster=members,
        places=(),
    )


def _round_ended(table: Table, event: RoundEnded) -> Table:
    members, seats = table.roster, []
    for number, (seat, place, points) in enumerate(zip(table.seats, event.places, event.points, strict=True)):
        owner = table.dealt_to(number)
        members = roster.change(
            members,
            seat.member,
            score=owner.score + points,
            wins=owner.wins + (place == 1),
            rounds=owner.rounds + 1,
            result=(place, points),
        )
        seats.append(seat._replace(score=seat.score + points))
    return table._replace(status=BETWEEN_ROUNDS, places=event.places, seats=tuple(seats), roster=members)


def _ended(table: Table, status: str, reason: str) -> Table:
    absent = {member.player for member in table.roster if member.absent}
    seats = tuple(
        seat._replace(held_for=seat.held_for if seat.held_for in absent else None, reserved=None)
        for seat in table.seats
    )
    return table._replace(status=status, finish_reason=reason, seats=seats)
