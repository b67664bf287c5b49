"""A compiled table and a `Game` with the same cards."""

import random
from itertools import cycle

from cardshed import Game
from cardshed.domain.cards import DECK, NAMES, names
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.seating import members_of
from cardshed.domain.vandtia.holding import rank_of
from tests.domain.chance import any_rules


def any_settings(game, seed):
    """Seeds go through every number of players, with options at random."""
    ruleset = RULESETS[game]
    return {
        "seats": ruleset.players[seed % len(ruleset.players)],
        "rules": any_rules(ruleset, random.Random(seed)),
    }


def twin_of(env, table=0):
    """The `Game` that was dealt what a table of a `BatchEnv` has just been dealt."""
    state = env.tables.states[table]
    if env.encoding.game == "tienlen":
        deal = {"hands": [names(members_of(int(hand))) for hand in state["hands"][: env.seats]]}
    else:
        deal = _vandtia_deal(state, env.seats, env.rules["deal_size"])
    return Game(env.encoding.game, env.seats, rules=env.rules, deal=deal)


def _vandtia_deal(state, seats, size):
    suits = {rank: cycle([NAMES[card] for card in DECK if rank_of(card) == rank]) for rank in range(2, 15)}

    def named(ranks):
        return [next(suits[rank]) for rank in ranks]

    def held(holding):
        return named(rank for rank in suits for _ in range(int(holding) >> 4 * rank & 15))

    return {
        "hands": [held(hand) for hand in state["hand"][:seats]],
        "face_up": [held(cards) for cards in state["face_up"][:seats]],
        "face_down": [named(state["deck"][start:][:size]) for start in state["face_down"][:seats]],
        "stock": named(state["deck"][: state["stock_size"]][::-1]),
    }
