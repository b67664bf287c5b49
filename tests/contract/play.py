"""Plays both games to the end through a client that openapi-python-client has made: play.py URL"""

import sys

from generated import AuthenticatedClient, Client, models
from generated.api.games import create_game
from generated.api.play import get_game, list_events, make_move
from generated.api.players import create_player

VIEWS = (models.TienlenView, models.VandtiaView)
url, direct = sys.argv[1], {"trust_env": False}
player = create_player.sync(client=Client(url, httpx_args=direct), body=models.NewPlayer(name="North"))
assert isinstance(player, models.PlayerWithToken), player
client = AuthenticatedClient(url, player.token, httpx_args=direct, raise_on_unexpected_status=True)

for new_game in (
    models.TienlenNewGame(
        game="tienlen",
        seats=[models.TienlenNewGameSeatsItem.ME, models.TienlenNewGameSeatsItem.BOTGREEDY],
        rules=models.TienlenNewRules(pass_locks_out=True),
    ),
    models.VandtiaNewGame(
        game="vandtia",
        seats=[models.VandtiaNewGameSeatsItem.ME, models.VandtiaNewGameSeatsItem.BOTGREEDY],
        rules=models.VandtiaNewRules(stacking=False),
    ),
):
    view = create_game.sync(client=client, body=new_game)
    assert isinstance(view, VIEWS), view

    refusal = make_move.sync(view.id, client=client, body=models.TienlenPlayMove("play", [], version=0))
    assert isinstance(refusal, models.Problem), refusal
    assert refusal.code is models.ErrorCode.STALE_VERSION, refusal

    view = get_game.sync(view.id, client=client, wait=60)
    while isinstance(view, VIEWS) and view.status != "finished":
        ready = [move for move in view.moves if move.type_ == "ready"]
        view = make_move.sync(view.id, client=client, body=(ready or view.moves)[0], wait=60)
    assert isinstance(view, VIEWS), view

    page = list_events.sync(view.id, client=client)
    assert isinstance(page, models.EventPage), page
    dealt = next(event for event in page.items if event.type_ == "dealt")
    print(type(view).__name__, type(dealt).__name__, view.status)
