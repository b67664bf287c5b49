"""A ladder of players whose strength is known, since the levels choose their moves."""

import random
from statistics import fmean

import pytest

from cardshed import Game
from cardshed.domain.table.commands import Occupant, bot_occupant
from cardshed.service.games.summary import Summary
from cardshed.service.ladder import anchors
from cardshed.service.ladder.projections import ratings
from cardshed.service.ladder.rating import Rating
from cardshed.workers.lab.offline.levels import level_bot

DRIVERS = ("greedy", "normal", "hard")
PLAYERS = {f"{level}-{number}": level for level in DRIVERS for number in range(4)}
GAMES_EACH = 100


def played(name, occupants, chance):
    game = Game(name, occupants, seed=chance.getrandbits(62))
    bots = [level_bot(one.bot or PLAYERS[one.player], chance) for one in occupants]
    while not game.over:
        seat = game.turn[0]
        game.push(seat, bots[seat](game.view(seat), game.events(seat)))
    return Summary.of(game.table)._replace(game_id=chance.randbytes(12).hex(), rated=True)


@pytest.mark.long
@pytest.mark.timeout(1_800)
@pytest.mark.parametrize("game", ["tienlen", "vandtia"])
def test_players_driven_by_the_levels_end_in_their_order_near_their_fixed_ratings(shed, game):
    def mean_rating(players):
        known = ratings.of_players(shed.services.database, players)
        return fmean(known.get((player, game), Rating()).value for player in players)

    chance = random.Random(1)
    for _ in range(GAMES_EACH):
        queue = chance.sample(list(PLAYERS), len(PLAYERS))
        while queue:
            seats = chance.choice([2, 4])
            count = chance.randint(1, seats)
            people, queue = queue[:count], queue[count:]
            bot = bot_occupant(anchors.nearest_level(game, mean_rating(people)))
            occupants = [Occupant(player, player) for player in people] + [bot] * (seats - len(people))
            shed.services.recorder.record([played(game, chance.sample(occupants, seats), chance)])

    ended = {level: mean_rating([one for one in PLAYERS if PLAYERS[one] == level]) for level in DRIVERS}
    fixed = {level: anchors.rating_of(game, level) for level in DRIVERS}
    print(game, ended, fixed)
    assert sorted(ended, key=ended.get) == list(DRIVERS)
    assert ended == pytest.approx(fixed, abs=60)
