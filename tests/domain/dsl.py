"""Games written as text, so that a test reads like the rule it states."""

from hashlib import sha256

import pytest

from cardshed.domain.cards import parse_card
from cardshed.domain.moves import Move
from cardshed.domain.refusals import Refused
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.sight import ALL
from cardshed.domain.table.agenda import Need, agenda
from cardshed.domain.table.clock import Outage, command_due
from cardshed.domain.table.commands import Act, Join, Leave, Moment, Occupant, bot_occupant
from cardshed.domain.table.decide import decide
from cardshed.domain.table.events import Created
from cardshed.domain.table.record import Record
from cardshed.domain.table.show import show_entry, sight_of
from cardshed.domain.table.view import player_view, public_view, seat_view

PEOPLE = ("north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest")
INVITE = "come-on-in"
NOON = 1_798_804_800_000


def cards(text):
    return tuple(map(parse_card, text.split()))


def move_of(text):
    """`3S 3C`, `pass`, `swap 3S 0`, `stack 3S 1 0`, `flip 2` and so on."""
    match text.split():
        case ["swap", card, position]:
            return Move("swap", cards(card), position=int(position))
        case ["stack", card, seat, position]:
            return Move("stack", cards(card), int(seat), int(position))
        case ["flip", position]:
            return Move("flip", position=int(position))
        case ["pass" | "ready" | "chance" | "pick_up" as word]:
            return Move(word)
    return Move("play", cards(text))


def occupant(who):
    if who == "open":
        return None
    return bot_occupant(who.removeprefix("bot:")) if who.startswith("bot:") else Occupant(who.title(), who)


def next_deadline(table):
    no_deadlines = Need.BOT_MOVE, Need.DEAL, Need.REMINDER
    return next((item for item in agenda(table) if item.need not in no_deadlines), None)


def next_due(table):
    return (deadline := next_deadline(table)) and deadline.at


class Game(Record):
    """A table with its history, a clock that moves only when told to, and seeds that follow from `seed`."""

    def __init__(self, game, seats, *, rules=None, host="north", seed=0, guests=(), **setup):
        who = seats.split() if isinstance(seats, str) else PEOPLE[:seats]
        self.now, self.seed, self.entries = NOON, seed, []
        created = Created(
            "game", game, RULESETS[game].new_rules(rules or {}), len(who), host, INVITE, **setup
        )
        super().__init__(created, [occupant(each) for each in who], self._moment(), guests)

    def _moment(self):
        return Moment(self.now, sha256(f"{self.seed}/{len(self.entries)}".encode()).hexdigest())

    def do(self, command):
        self.run(command, self._moment())
        return self

    def due(self, up_since=0):
        deadline = next_deadline(self.table)
        return deadline and command_due(
            self.table, deadline, self.now, Outage(up_since), lambda seat: Act(seat, self.listed(seat)[0])
        )

    def run_clock(self):
        """Wait for the next deadline, and do all that it calls for."""
        self.now = max(self.now, next_due(self.table))
        while command := self.due():
            self.do(command)
        return self

    def wait(self, seconds):
        self.now += round(seconds * 1000)
        return self

    def act(self, text, seat=None, **more):
        return Act(self.turn[0] if seat is None else seat, move_of(text), **more)

    def play(self, *texts, seat=None, **more):
        """Each move is made by `seat`, or else by the first seat in turn."""
        for text in texts:
            self.do(self.act(text, seat, **more))
        return self

    def join(self, who, seat=None, salt="", next_round=False):
        by = self.table.host if ":" in who else who
        return self.do(Join(by, occupant(who), seat, self.table.invite, salt, next_round))

    def leave(self, who):
        return self.do(Leave(who, self.table.seat_of(who)))

    def remove(self, seat):
        return self.do(Leave(self.table.host, seat))

    def all_ready(self):
        for seat in self.turn:
            self.play("ready", seat=seat)
        return self

    def listed(self, seat=None):
        return self.table.ruleset.choices(self.table.round, self.turn[0] if seat is None else seat)[0]

    def finish_round(self):
        while self.status == "playing":
            moves = self.listed()
            self.do(Act(self.turn[0], Move("ready") if Move("ready") in moves else moves[0]))
        return self

    def refused(self, command):
        with pytest.raises(Refused) as caught:
            decide(self.table, command, self._moment())
        return caught.value

    def refusal(self, text, seat=None, **more):
        """The reason for an illegal move, or the code of any other refusal."""
        refused = self.refused(self.act(text, seat, **more))
        reason = refused.more.get("reason")
        assert reason is None or reason in (*self.table.ruleset.reasons, "wrong_phase")
        return reason or refused.code

    def accepts(self, command):
        try:
            decide(self.table, self.act(command) if isinstance(command, str) else command, self._moment())
        except Refused:
            return False
        return True

    def view(self, who=None):
        return player_view(self.table, who)

    def seat(self, seat):
        """A seat with all its cards shown."""
        return public_view(self.table, ALL)["seats"][seat]

    def hand(self, seat):
        return " ".join(self.seat(seat)["hand"])

    def column(self, field):
        return [seat[field] for seat in self.view()["seats"]]

    def standings(self, field):
        """By player, or by name for a bot, best first."""
        return {row["player"] or row["name"]: row[field] for row in self.view()["standings"]}

    def last_events(self, who=None):
        return show_entry(self.table.ruleset, self.entries[-1], sight_of(self.table, who))

    @property
    def happened(self):
        return [event.type for event in self.entries[-1].events]

    @property
    def moves(self):
        """The listed moves of the first seat in turn, as text."""
        bodies = seat_view(self.table, self.turn[0])["moves"]
        return [" ".join(body.get("cards") or map(str, body.values())) for body in bodies]

    @property
    def turn(self):
        return list(self.table.turn)

    @property
    def status(self):
        return self.table.status

    @property
    def pile(self):
        return " ".join(self.view()["table"]["pile"])


def short_game(seats="north east south", rounds=3, **setup):
    """Its first round is short: the seats go out in order."""
    hands = tuple(map(cards, ["3S", "4S", "5S", "6S"][: len(seats.split())]))
    return Game("tienlen", seats, rounds=rounds, deal={"hands": hands}, **setup)


def tienlen(hands, turn=None, **rules):
    """With a `turn`, that seat leads freely; without, the round opens like a first one."""
    return Game("tienlen", len(hands), rules=rules, deal={"hands": tuple(map(cards, hands))}, opener=turn)


def vandtia_deal(hands, face_up=(), face_down=(), stock="", first_seat=None, **rules):
    """A round in its swap phase."""
    layers = {"hands": hands, "face_up": face_up, "face_down": face_down}
    deal = {name: tuple(map(cards, layer)) for name, layer in layers.items()} | {"stock": cards(stock)}
    return Game("vandtia", len(hands), rules=rules, deal=deal, opener=first_seat)


def vandtia(hands, pile="", turn=0, **deal):
    """A position in the middle of play. Unlike in a deal, a hand may be empty."""
    game = vandtia_deal(
        [hand or spare for hand, spare in zip(hands, _unused(hands, deal), strict=False)], **deal
    )
    round = game.table.round
    players = tuple(each._replace(hand=cards(hand)) for each, hand in zip(round.players, hands, strict=True))
    round = round._replace(players=players, phase="play", pile=cards(pile), turn=turn)
    game.table = game.table._replace(round=round)
    return game


def _unused(*position):
    return (rank + suit for rank in "3456789JQKA" for suit in "SCDH" if rank + suit not in str(position))
