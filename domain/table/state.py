"""A table as it stands between two commands."""

from typing import Any, NamedTuple

from cardshed.domain.ruleset import Rules, Ruleset
from cardshed.domain.sight import SPECTATOR
from cardshed.domain.table.commands import Occupant
from cardshed.domain.table.events import Created
from cardshed.domain.table.outcome import Standing
from cardshed.domain.table.roster import Member, Roster, find

WAITING, PLAYING, BETWEEN_ROUNDS, FINISHED, ABANDONED = STATUSES = (
    "waiting",
    "playing",
    "between_rounds",
    "finished",
    "abandoned",
)
MAX_ROUNDS = 1_000
SLOW_SECONDS = 3_600
"""With this long for a move, people are not expected to stay at the table."""


class Seat(NamedTuple):
    name: str | None = None
    player: str | None = None
    bot: str | None = None
    score: int = 0
    stand_in: bool = False
    held_for: str | None = None
    """The person who last gave it up, and may have it back. After the game, only someone who was absent."""
    timeouts: int = 0
    """Since its player last moved."""
    member: int | None = None
    """The id of the member whose result its latest cards make. None once it has been opened."""
    stand_in_played: bool = False
    """A card, in this round."""
    ready: bool = False
    salt: str = ""
    reserved: Occupant | None = None

    @property
    def is_open(self) -> bool:
        return self.name is None

    @property
    def dealt_in(self) -> bool:
        return self.member is not None


class Ultimatum(NamedTuple):
    """A hurry that is running."""

    by: str | None
    players: tuple[str, ...]
    at: int
    deadline: int


class Table(NamedTuple):
    # What a move changes comes first, so that `evolve` can copy the rest in one piece.
    version: int
    at: int
    """When the latest event happened."""
    round: Any
    moved_at: int
    """When the latest move or deal was made."""
    clock_started: int
    newcomer_at: int
    """When someone last sat down during this wait, if anyone has."""
    hurry: Ultimatum | None

    setup: Created
    ruleset: Ruleset[Any]
    rules: Rules
    """Every option, also those that are newer than the game."""
    host: str | None
    invite: str
    seats: tuple[Seat, ...]
    created_at: int
    status: str = WAITING
    number: int = 0
    """Of the latest round dealt."""
    opener: int | None = None
    places: tuple[int, ...] = ()
    """In the latest round, once it has ended."""
    seed: str | None = None
    """Of the round being played, else of the next."""
    deserted: bool = False
    roster: Roster = ()
    standings: tuple[Standing, ...] = ()
    """Built when the roster changes, and not for each view."""
    checkpoint: int = 0
    """The version at which the roster was last restated."""
    finish_reason: str | None = None
    rematch: str | None = None
    rematch_by: str | None = None

    @property
    def id(self) -> str:
        return self.setup.id

    @property
    def is_over(self) -> bool:
        return self.status in (FINISHED, ABANDONED)

    @property
    def rounds_finished(self) -> int:
        return self.number if self.places else max(self.number - 1, 0)

    @property
    def in_last_round(self) -> bool:
        return self.number == (self.setup.rounds or MAX_ROUNDS)

    @property
    def no_round_follows(self) -> bool:
        return self.in_last_round or self.deserted

    @property
    def people(self) -> list[str]:
        return [seat.player for seat in self.seats if seat.player]

    @property
    def attended(self) -> bool:
        """Whether someone who sits here made their latest move themselves."""
        return any(seat.player and not seat.timeouts for seat in self.seats)

    @property
    def ends_without(self) -> str | None:
        """The person whose leaving would end the game. A host without a seat may wait for the first players."""
        if self.is_over or len(people := self.people) != 1:
            return None
        return people[0] if self.status != WAITING or self.host in (people[0], None) else None

    @property
    def open_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_open]

    @property
    def free_seats(self) -> list[int]:
        """Those that anyone may take or, during a round, reserve."""
        if self.status != PLAYING:
            return [] if self.is_over else [n for n in self.open_seats if not self.seats[n].reserved]
        if self.no_round_follows:
            return []
        return [number for number, seat in enumerate(self.seats) if seat.stand_in and not seat.reserved]

    @property
    def takes_people_back(self) -> bool:
        """Where quitting forfeits, the order is final once the last person has gone."""
        return not (self.is_over or (self.deserted and self.setup.quitting_forfeits))

    @property
    def is_joinable(self) -> bool:
        return not self.setup.tournament and bool(self.free_seats)

    @property
    def turn(self) -> tuple[int, ...]:
        """The seats that may act."""
        if self.status == PLAYING:
            return self.ruleset.turn(self.round)
        if self.status == BETWEEN_ROUNDS:
            return tuple(number for number, seat in enumerate(self.seats) if seat.player and not seat.ready)
        return ()

    @property
    def awaited(self) -> list[str]:
        """The people who may act."""
        return [player for seat in self.turn if (player := self.seats[seat].player)]

    @property
    def expected(self) -> list[str]:
        """The people who may act, or for whom a rematch keeps seats."""
        if self.status != WAITING:
            return self.awaited
        return [seat.reserved.player for seat in self.seats if seat.reserved and seat.reserved.player]

    @property
    def waits_for(self) -> list[str]:
        """The people who may act, or else the host, who can deal although seats are open."""
        if (awaited := self.awaited) or self.status not in (WAITING, BETWEEN_ROUNDS):
            return awaited
        return [self.host] if self.host and self.open_seats else []

    @property
    def hurried(self) -> list[str]:
        return [player for player in self.waits_for if player in self.hurry.players] if self.hurry else []

    @property
    def has_clock(self) -> bool:
        """The clock runs from the first deal."""
        return bool(self.setup.turn_seconds) and self.status != WAITING

    @property
    def is_slow(self) -> bool:
        return (self.setup.turn_seconds or 0) >= SLOW_SECONDS

    @property
    def wait_began(self) -> int:
        return self.newcomer_at or self.clock_started

    @property
    def deadline(self) -> int | None:
        """Only people are on the clock, and seats that wait for one between rounds."""
        if self.hurry and self.hurried:
            return self.hurry.deadline
        seconds = self.setup.turn_seconds
        if seconds and (self.awaited or (self.status == BETWEEN_ROUNDS and self.open_seats)):
            return self.wait_began + 1000 * seconds
        return None

    @property
    def bots_at(self) -> int | None:
        """When a match stops waiting for people."""
        seconds = self.setup.bots_after_seconds
        return None if seconds is None or self.status != WAITING else self.clock_started + int(1000 * seconds)

    @property
    def bot_milliseconds(self) -> int:
        """The least time that a bot takes over a move, so that people can follow."""
        return 0 if self.deserted else round(1_000 * self.setup.bot_seconds)

    @property
    def can_deal(self) -> bool:
        return self.status in (WAITING, BETWEEN_ROUNDS) and not self.turn and not self.open_seats

    @property
    def has_enough_players(self) -> bool:
        return len(self.seats) - len(self.open_seats) in self.ruleset.players

    @property
    def needs_every_seat(self) -> bool:
        """The cards of the next deal were chosen."""
        return self.setup.deal is not None and not self.number

    def differs_only_by_moves(self, earlier: "Table") -> bool:
        """Whether both are in mid-round, with the same people in the same standing."""
        return self.status == PLAYING and self[_AFTER_MOVING:] == earlier[_AFTER_MOVING:]

    def could_hurry(self, by: str | None) -> list[str]:
        """Whom a hurry by a seated player would give a deadline."""
        if self.has_clock or self.hurried:
            return []
        return [player for player in self.waits_for if player != by]

    def seat_of(self, player: str | None) -> int | None:
        # Anyone can write any player into a file, so no one holds a seat in an imported game.
        return None if self.setup.imported else self.find_seat(player)

    def find_seat(self, player: str | None) -> int | None:
        """Where the events say that a player sits."""
        if player is not None:
            for number, seat in enumerate(self.seats):
                if seat.player == player:
                    return number
        return None

    def rematch_seat(self, player: str | None) -> int | None:
        """The seat that a player had at the end, or had lost to the clock."""
        lost = (n for n, seat in enumerate(self.seats) if player and seat.held_for == player)
        return (
            next(lost, self.seat_of(player))
            if self.is_over and not self.setup.imported
            else self.seat_of(player)
        )

    def holds_cards(self, seat: int) -> bool:
        return self.ruleset.show_seat(self.round, seat, SPECTATOR)["place"] is None

    def member(self, player: str) -> Member | None:
        id = find(self.roster, player)
        return None if id is None else self.roster[id]

    def dealt_to(self, seat: int) -> Member:
        """Whose result a seat's cards make in the round being played."""
        id = self.seats[seat].member
        assert id is not None
        return self.roster[id]

    def stand_in_for(self, seat: int) -> str | None:
        place = self.seats[seat]
        return self.dealt_to(seat).player if place.stand_in and place.dealt_in else None


_AFTER_MOVING = Table._fields.index("setup")
