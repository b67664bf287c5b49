"""Streams, on two API processes that share a Redis."""

import random
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from cardshed.service.api.server import STOP_SECONDS
from cardshed.service.redis import keys
from tests.operations.store import process
from tests.service.test_store import some_move
from tests.support.api import Caller, at, first_move, hands, http_to, messages, ok
from tests.support.processes import RedisServer, Server, eventually

DEAL = hands("3S 7S 9D", "4S 9C KD")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with (
        RedisServer(folder / "redis") as redis,
        Server(folder / "one", *redis.store_flags, role="api") as one,
        Server(folder / "two", *redis.store_flags, role="api") as two,
    ):
        yield SimpleNamespace(redis=redis, one=one, two=two)


@pytest.fixture
def north(site):
    return Caller(http_to(site.one.url, checked=False), "North")


@pytest.fixture
def south(site):
    return Caller(http_to(site.two.url, checked=False), "South")


@pytest.fixture
def game(north, south):
    game = north.create(["me", "open"], deal=DEAL)
    south.join(game)
    return game


def types(message):
    return [event["type"] for event in message["events"]]


def test_a_spectator_cut_off_50_times_gets_exactly_the_stored_events(north, south):
    game = north.create(["me", "open"], rounds=None)
    south.join(game)
    chance, seen, cuts = random.Random(3), [], 0

    def play(player):
        view = player.view(game, wait=60)
        while cuts < 50 and view["status"] != "finished":
            reply = player.move(game, first_move(view), wait=60)
            view = reply.json() if reply.is_success else player.view(game)
        north.post(at(game, "close"))

    with ThreadPoolExecutor() as pool:
        players = [pool.submit(play, player) for player in (north, south)]
        while not (seen and seen[-1]["type"] == "finished"):
            spectator = Caller(chance.choice((north, south)).http)
            with spectator.stream(at(game, "stream"), last=len(seen)) as stream:
                for _, message in zip(range(chance.randint(1, 6)), stream, strict=False):
                    seen += message["events"] if message != "end" else []
            cuts += 1
        for player in players:
            player.result()
    assert cuts > 50
    assert seen == spectator.events(game)


def test_the_first_message_comes_at_once_and_may_start_inside_a_command(north, game):
    with north.stream(at(game, "stream")) as stream:
        assert next(stream) == {"events": [], "view": north.view(game)}
    with north.stream(at(game, "stream"), after=1) as stream:
        assert next(stream)["events"] == north.events(game, after=1)


def test_a_player_who_has_left_stops_seeing_the_seats_cards(north, south, game):
    with south.stream(at(game, "stream")) as stream:
        assert next(stream)["view"]["seats"][1]["hand"] == ["4S", "9C", "KD"]
        ok(north.leave(game, 1))
        view = next(stream)["view"]
        assert (view["you"], view["seats"][1]["hand"], view["invite"]) == (None, None, None)


def test_a_replaced_tokens_stream_ends_on_another_process(north, south, game):
    with south.stream(at(game, "stream")) as stream:
        next(stream)
        ok(south.through(north.http).post("/v1/players/me/token"))
        assert list(stream) == []


def test_a_players_stream_tells_of_each_game_that_awaits_them(north, south, game):
    later = north.create(["me", "open"], deal=DEAL)
    south.join(later)
    ok(north.move(game, "3S"))
    with south.stream("/v1/players/me/stream") as stream:
        assert next(stream) == south.view(game)
        ok(north.move(later, "3S"))
        assert next(stream) == south.view(later)


def test_a_lean_stream_has_a_view_only_for_whoever_is_awaited(north, south, game):
    with north.stream(at(game, "stream"), lean=True) as stream:
        assert next(stream)["view"] == north.view(game)
        ok(north.move(game, "3S"))
        played = next(stream)
        assert (types(played), played["brief"]["turn"], "view" in played) == (
            ["played", "turn_began"],
            [1],
            False,
        )
        ok(south.move(game, "4S"))
        assert next(stream)["view"] == north.view(game)


def test_only_a_process_that_follows_a_game_hears_of_it_also_after_losing_its_connection(site, south, game):
    services = process(site.redis.url)

    def listeners():
        return services.redis.pubsub_numsub(services.wake_ups.channel(game["id"]))[0][1]

    assert listeners() == 0
    with south.stream(at(game, "stream")) as stream:
        next(stream)
        eventually(lambda: listeners() == 1)
        services.redis.client_kill_filter(_type="pubsub")
        services.games.run(game["id"], some_move)
        assert types(next(stream)) == ["played", "turn_began"]
        eventually(lambda: listeners() == 1)


@pytest.mark.long
def test_a_game_that_nobody_follows_any_more_is_not_heard_of(site, south, game):
    services = process(site.redis.url)
    channel = services.wake_ups.channel(game["id"])
    eventually(lambda: south.view(game, wait=0.01) and services.redis.pubsub_numsub(channel)[0][1] == 1)
    eventually(lambda: services.redis.pubsub_numsub(channel)[0][1] == 0)


def test_a_lost_wake_up_is_made_up_for(site, south, game, monkeypatch):
    monkeypatch.setattr(keys, "WAKE_UPS", "nowhere")
    with south.stream(at(game, "stream")) as stream:
        next(stream)
        south.view(game, wait=0.3)  # past the look that a new channel takes anyway
        process(site.redis.url).games.run(game["id"], some_move)
        assert types(next(stream)) == ["played", "turn_began"]


@pytest.mark.long
def test_a_reader_that_stalls_holds_up_no_one_and_misses_nothing(site, north, south):
    game = north.create(["open"] * 8, "vandtia", rounds=None)
    for seat in range(8):
        Caller(north.http, f"Seat {seat}").join(game)
    games, chance = process(site.redis.url).games, random.Random(1)
    with socket.socket() as stalled, south.through(north.http).stream(at(game, "stream")) as quick:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        stalled.connect(("127.0.0.1", site.one.port))
        stalled.sendall(f"GET {at(game, 'stream')}?after=0 HTTP/1.0\r\n\r\n".encode())
        next(quick)
        for _ in range(2_500):  # more than the system's socket buffers hold
            version = games.run(game["id"], lambda table: some_move(table, chance.choice)).table.version
            assert next(quick)["view"]["version"] == version
        ok(north.post(at(game, "close")))
        *received, end = messages(stalled.makefile())
    assert end == "end"
    assert [event for message in received for event in message["events"]] == south.events(game)


def test_a_stream_goes_on_after_redis_restarts(site, north, south, game):
    with Caller(south.http).stream(at(game, "stream")) as stream:
        next(stream)
        site.redis.kill()
        down = north.move(game, "3S", key="k")
        assert (down.status_code, down.json()["code"], down.headers["retry-after"]) == (
            503,
            "unavailable",
            "1",
        )
        site.redis.start()
        eventually(lambda: north.move(game, "3S", key="k").is_success)
        assert types(next(stream)) == ["played", "turn_began"]


def test_while_redis_is_full_moves_are_refused_and_then_work_again(site, north, game):
    before = north.view(game)
    site.redis.client.config_set("maxmemory", 1)
    try:
        assert north.move(game, "3S").status_code == 503
        assert north.view(game) == before
    finally:
        site.redis.client.config_set("maxmemory", 0)
    ok(north.move(game, "3S"))


def test_a_wait_ends_when_the_turn_comes_through_another_process(north, south, game):
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(south.view, game, wait=60)
        ok(north.move(game, "3S"))
        assert waiting.result()["turn"] == [1]


def test_sigterm_ends_streams_and_answers_waits(site, north, south):
    def is_seen_to_stop_cleanly():
        game = north.create(["me", "open"], deal=DEAL)
        south.join(game)
        ok(north.move(game, "3S"))
        with (
            ThreadPoolExecutor() as pool,
            south.stream(at(game, "stream")) as stream,
            south.stream("/v1/players/me/stream") as turns,
        ):
            assert next(stream)["view"] == next(turns)
            waiting = pool.submit(south.move, game, "4S", wait=60)
            moved = next(stream)["view"]  # so the request has arrived
            began = time.monotonic()
            exit_code, seconds = site.two.stop(), time.monotonic() - began
            site.two.start()
            assert exit_code == 0
            if seconds >= STOP_SECONDS:  # it was killed, as a machine that stalls can bring about
                return False
            assert list(stream) == list(turns) == []  # a connection that was cut would raise
            assert ok(waiting.result()) == moved
            return True

    assert any(is_seen_to_stop_cleanly() for _ in range(4))


# A game's last eight steps are always kept for its followers, and earlier ones only for a second.
@pytest.mark.parametrize(
    "deal", [{"deal": hands("3S 7S", "4S", "5S", "6S 8S")}, pytest.param({}, marks=pytest.mark.long)]
)
def test_a_spectator_gets_each_move_of_a_table_of_bots_in_a_message_of_its_own(server, deal):
    host = Caller(http_to(server.url), "Host")
    game = host.create(["open", "bot:greedy", "bot:greedy", "bot:greedy"], **deal)
    with host.stream(at(game, "stream")) as stream:
        next(stream)
        ok(host.post(at(game, "start")))
        *received, _ = stream
    moves = [sum(event["type"] in ("played", "passed") for event in sent["events"]) for sent in received]
    assert max(moves) == 1
