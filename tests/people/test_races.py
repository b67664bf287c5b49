"""Many at once, against a real server."""

import pytest

from tests.people.helpers import ME, race
from tests.support.api import Caller, at, http_to, ok


@pytest.fixture
def http(server):
    with http_to(server.url) as client:
        yield client


def test_eight_who_race_for_a_rematch_get_one_game_and_their_old_seats(http):
    host, *guests = people = [Caller(http, f"Player {number}") for number in range(8)]
    game = host.create(["me", *["open"] * 7], "vandtia")
    for guest in guests:
        guest.join(game)
    ok(host.post(at(game, "close")))
    replies = race(lambda person: person.post(at(game, "rematch")), people)
    assert sorted(reply.status_code for reply in replies) == [200] * 7 + [201]
    assert [(reply.json()["id"], reply.json()["you"]) for reply in replies] == [
        (host.view(game)["rematch"], seat) for seat in range(8)
    ]
    first = next(person for person, reply in zip(people, replies, strict=True) if reply.status_code == 201)
    assert host.view(replies[0].json()).items() >= {"status": "playing", "host": first.id}.items()
    assert [event["type"] for event in host.events(game)].count("rematch_offered") == 1


def test_a_code_works_once_however_many_race_for_it(http):
    north = Caller(http, "North")
    code = ok(north.post(f"{ME}/codes"))["code"]
    replies = race(lambda key: Caller(http).post("/v1/tokens", {"code": code}, key=key), "abcdefgh")
    assert sorted(reply.status_code for reply in replies) == [201] + [401] * 7
    assert len(ok(north.get(f"{ME}/tokens"))["items"]) == 2
