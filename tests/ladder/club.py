"""Short ways to have games played and passed on, in process."""

import secrets

from cardshed.service.admin import sizes
from cardshed.service.feed.webhook_queue import WEBHOOKS
from cardshed.service.games.summary import Standing, Summary
from cardshed.service.levels import LEVELS
from tests.support.api import at, first_move, hands, ok

QUICK = hands("3S", "4S 9C")
"""Seat 0 wins with its first card."""


def pass_on(shed):
    while shed.worker.feed.pass_on():
        pass


def webhook_backlog(shed):
    return sizes.rows(shed.services.database, WEBHOOKS)


def ask(caller, seats=2, game="tienlen", key=None, **wish):
    return caller.post("/v1/matches", {"game": game, "seats": seats, **wish}, key=key)


def quick_game(winner, loser, **settings):
    game = winner.create(["me", "open"], deal=QUICK, **settings)
    loser.join(game)
    return ok(winner.move(game, "3S"))


def play_out(shed, game, *callers):
    """Until the round ends, with the bots that sit there."""
    while (view := callers[0].view(game))["status"] == "playing":
        if mover := next((c for c in callers if c.id == view["seats"][view["turn"][0]]["player"]), None):
            ok(mover.move(game, first_move(mover.view(game))))
        else:
            shed.wait(4)
            shed.work()
            shed.release(shed.now + 2_000)
    return view


def won_by_forfeit(shed, winner, loser, **wish):
    """A match that the loser leaves at once."""
    ok(ask(winner, **wish))
    game = ok(ask(loser, **wish))
    ok(loser.send("DELETE", at(game, f"seats/{game['you']}")))
    view = play_out(shed, game, winner)
    pass_on(shed)
    return view


def profile(caller):
    return ok(caller.get(f"/v1/players/{caller.id}"))


def results(caller, **query):
    return ok(caller.get("/v1/players/me/results", **query))["items"]


def feed(caller, **query):
    return ok(caller.get("/v1/feed", **query))


def rated_game(*entrants, game="tienlen", at=1):
    """The summary of a match. An entrant is a player's id or a level, best first; a tuple of them shares a place."""
    standings = []
    for group in entrants:
        rank = len(standings) + 1
        for who in (group,) if isinstance(group, str) else group:
            player, bot = (None, who) if who in LEVELS else (who, None)
            standings.append(
                Standing(player, bot, len(standings), -rank, int(rank == 1), rank, False, 1, False)
            )
    return Summary(secrets.token_hex(12), game, at, 9, 1, 1, True, False, "played_out", tuple(standings))
