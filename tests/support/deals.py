"""Whole deals for games on a real server, whose own deals are random."""

import json

from cardshed import Game, bots

PARTS = {"hands": "hands", "face_up": "face_up", "face_down": "face_down_cards", "stock": "stock_cards"}


def whole_deal(name, seats, seed=0, **settings):
    """What a seed deals, as the `deal` of a new game."""
    game, bot = Game(name, seats, seed=seed, **settings), bots.level("normal")
    while not game.over:  # only the replay shows every card
        game.push(game.turn[0], bot(game.view(game.turn[0]), []))
    dealt = next(event for event in json.loads(game.replay())["events"] if event["type"] == "dealt")
    return {part: dealt[field] for part, field in PARTS.items() if field in dealt}
