"""Tables for the bots' tests."""

import random
from collections.abc import Iterator
from functools import reduce
from typing import Any, NamedTuple

import pytest

from cardshed.domain.cards import parse_card
from cardshed.domain.events import Deal, Dealt, Entry
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.commands import Moment, bot_occupant
from cardshed.domain.table.events import Created
from cardshed.domain.table.record import Record
from cardshed.domain.table.show import show_round
from cardshed.domain.table.state import Table
from cardshed.domain.table.view import seat_view
from cardshed.service.games.schemas.moves import load_act
from cardshed.workers.bots import choose
from tests.domain.chance import any_rules


class Game(NamedTuple):
    """A position. Making a move gives another, and leaves this one as it is."""

    record: Record

    @property
    def table(self) -> Table:
        return self.record.table

    @property
    def entries(self) -> list[Entry]:
        return self.record.entries

    @property
    def seat(self) -> int:
        return self.table.turn[0]

    @property
    def deal(self) -> Deal:
        return next(event.deal for event in self.entries[0].events if isinstance(event, Dealt))

    @property
    def view(self) -> dict[str, Any]:
        return seat_view(self.table, self.seat)

    @property
    def events(self) -> list[dict[str, Any]]:
        return show_round(self.table.ruleset, self.entries, self.seat)

    def make(self, move: dict[str, Any]) -> "Game":
        record = self.record.copy()
        record.run(load_act(self.table.ruleset, self.seat, move), Moment(0, ""))
        return Game(record)

    def then(self, *moves: str) -> "Game":
        return reduce(Game.make, map(move, moves), self)

    def choice(self, level: str, **settings: Any) -> dict[str, Any]:
        return choose(level, self.view, self.events, **{"seed": 1} | settings)


def move(text: str) -> dict[str, Any]:
    """`pass`, or `3S 3H`."""
    return {"type": text} if text.islower() else {"type": "play", "cards": text.split()}


def new_game(game: str, seats: int, rules: dict[str, Any], seed: Any = 0, **setup: Any) -> Game:
    created = Created("test", game, rules, seats, host="host", invite="", **setup)
    return Game(Record(created, [bot_occupant("normal")] * seats, Moment(0, str(seed))))


def cards(text: str) -> tuple[int, ...]:
    return tuple(map(parse_card, text.split()))


def tienlen(*hands: str, opener: int | None = 0, **rules: Any) -> Game:
    return new_game("tienlen", len(hands), rules, deal={"hands": tuple(map(cards, hands))}, opener=opener)


def vandtia(*hands: str, face_up=(), face_down=(), stock: str = "", **rules: Any) -> Game:
    layers = {"hands": hands, "face_up": face_up, "face_down": face_down}
    deal = {name: tuple(map(cards, layer)) for name, layer in layers.items()} | {"stock": cards(stock)}
    return new_game("vandtia", len(hands), rules, deal=deal)


def set_up(game: Game) -> Game:
    """Past swapping and stacking, with none done."""
    while game.table.round.phase != "play":
        game = game.then("ready")
    return game


# The first seven give `any_table` every number of players in both games.
TABLE_SEEDS = [*range(7), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(7, 14))]


def any_table(game: str, seed: int) -> Game:
    """Seeds go through every number of players, with options at random. Some deals are ragged presets."""
    chance, ruleset = random.Random(seed), RULESETS[game]
    seats = ruleset.players[seed % len(ruleset.players)]
    rules = any_rules(ruleset, chance)
    if chance.random() < 2 / 3:
        return new_game(game, seats, rules, seed)
    whole = ruleset.deal(lambda deck: tuple(chance.sample(deck, len(deck))), seats, rules)
    deal = {
        part: tuple(held[: chance.randint(part == "hands", len(held))] for held in whole[part])
        if per_seat
        else whole[part][: chance.randint(0, 4)]
        for part, per_seat in ruleset.deal_parts.items()
    }
    return new_game(game, seats, rules, deal=deal)


def positions(game: Game, seed: int, whim: float = 0.3) -> Iterator[Game]:
    """Each position of a round in which `normal` plays, with a share of random moves."""
    chance = random.Random(seed)
    while not game.table.is_over:
        yield game
        view = game.view
        game = game.make(
            chance.choice(view["moves"]) if chance.random() < whim else choose("normal", view, [])
        )
