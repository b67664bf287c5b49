"""Seeded evenings at a table, in which people do anything at any time."""

from contextlib import suppress
from random import Random

from cardshed.domain.refusals import Refused
from cardshed.domain.table.commands import DealNext, Hurry, Join, Leave, RestartClock, Start
from cardshed.domain.table.events import Reserved
from tests.domain.chance import random_act
from tests.domain.dsl import PEOPLE, Game, next_due, occupant


def evening(game, seed, **changes):
    """Yield a game after each command that it accepts, until it is over. `changes` replace parts of its set-up."""
    random = Random(seed)
    table = _set_up(game, seed, random, changes)
    yield table
    while not table.table.is_over:
        version = table.table.version
        with suppress(Refused):
            _step(table.wait(random.choice([0, 0.25, 10])), random)
        if table.table.version > version:
            yield table


def _set_up(game, seed, random, changes):
    seats = ["north", *(random.choice([who, who, "open", "bot:greedy"]) for who in PEOPLE[1:4])]
    setup = {"rounds": 3, "turn_seconds": random.choice([None, 30]), "shuffle_seats": random.random() < 0.5}
    if seed % 7 == 0:
        setup |= {
            "match": True,
            "host": None,
            "shuffle_seats": True,
            "turn_seconds": 30,
            "bots_after_seconds": 20.0,
        }
    elif seed % 7 == 1:
        seats[0] = "open"
    elif seed % 7 == 2:
        setup["guests"] = [Reserved(n, PEOPLE[n].title(), PEOPLE[n]) for n in range(4) if seats[n] == "open"]
    setup |= {"seats": " ".join(seats), "public": random.random() < 0.5}
    return Game(game, seed=seed, **setup | changes)


def _step(game, random):
    table, who = game.table, random.choice(PEOPLE[:6])
    if table.can_deal:
        game.do(DealNext())
    elif table.status == "playing" and random.random() < 0.8:
        game.do(random_act(game, random))
    elif next_due(table) and random.random() < 0.4:
        game.now = max(game.now, next_due(table))
        game.do(game.due())
    elif table.turn and table.status != "playing" and random.random() < 0.3:
        game.play("ready", seat=random.choice(table.turn), salt=random.choice(["", "muối 🧂"]))
    else:
        invite, seat = random.choice([None, table.invite]), random.randrange(len(table.seats))
        join = Join(
            who,
            occupant(who),
            invite=invite,
            salt=random.choice(["", "salt"]),
            next_round=random.random() < 0.5,
        )
        host = table.host or who
        rare = [RestartClock(), Start(host), Start(host, None), Join(host, occupant("bot:random"))]
        game.do(random.choice([join, join, join, Leave(who, seat), Hurry(who), random.choice(rare)]))
