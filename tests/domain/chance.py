"""Seeded random tables and play, for properties."""

from contextlib import suppress
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from cardshed.domain.moves import Move
from cardshed.domain.refusals import Refused
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.commands import Act, DealNext, Leave, RestartClock, Start
from tests.domain.dsl import PEOPLE, Game

seeds = st.integers(0, 2**32)


def examples(count):
    return settings(
        max_examples=count,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


def any_rules(ruleset, random):
    """Any combination of options that the game allows."""
    while True:
        with suppress(Refused):
            return ruleset.new_rules(
                {option.name: random.choice(option.choices) for option in ruleset.options}
            )


@st.composite
def tables(draw, *games):
    """A game, its number of seats, its options and a seed."""
    ruleset = RULESETS[draw(st.sampled_from(games or sorted(RULESETS)))]
    return {
        "game": ruleset.name,
        "seats": draw(st.sampled_from(ruleset.players)),
        "rules": any_rules(ruleset, Random(draw(seeds))),
        "seed": draw(seeds),
    }


def random_act(game, random):
    """Any listed move, but mostly the first, so that rounds stay short."""
    seat = random.choice(game.turn)
    moves = game.listed(seat)
    if random.random() < 0.3:
        return Act(seat, random.choice(moves))
    return Act(seat, Move("ready") if Move("ready") in moves else moves[0])


def positions(game):
    """Play out the round, stopping before each move."""
    random = Random(game.seed)
    while game.status == "playing":
        yield random
        game.do(random_act(game, random))


def played_out(game):
    for _ in positions(game):
        pass
    return game


def eventful_match(game, seats, rules, seed, rounds=3):
    """Yield a match after each command, as people come, go, salt the deal and run out of time."""
    random = Random(seed)
    others = [random.choice([who, who, "open", "bot:greedy"]) for who in PEOPLE[1:seats]]
    match = Game(game, " ".join(["north", *others]), rules=rules, seed=seed, rounds=rounds, turn_seconds=30)
    yield match
    while not match.table.is_over:
        match.wait(random.choice([0, 0.25]))
        (_in_play if match.status == "playing" else _before_a_deal)(match, random)
        yield match


def _in_play(match, random):
    act, luck = random_act(match, random), random.random()
    if luck < 0.01 and len(match.table.people) > 1:
        match.leave(random.choice(match.table.people))
    elif luck < 0.02:
        match.do(RestartClock())
    elif luck < 0.06 and match.table.seats[act.seat].player:
        match.wait(30).do(act._replace(timed_out=True))
    else:
        match.do(act)


def _before_a_deal(match, random):
    table, luck, salt = match.table, random.random(), random.choice(["", "salt", "muối 🧂"])
    absent = [who for who in PEOPLE if who not in table.people]
    if table.can_deal:
        match.do(DealNext())
    elif luck < 0.1:
        match.do(Start(table.host))
    elif table.open_seats:
        match.join(random.choice([*absent, "bot:random"]), random.choice(table.open_seats), salt)
    elif luck < 0.25 and len(table.people) > 1:
        match.do(Leave(table.host, random.randrange(len(table.seats))))
    elif luck < 0.4:
        match.wait(30).play("ready", timed_out=True)
    else:
        match.play("ready", seat=random.choice(match.turn), salt=salt)
