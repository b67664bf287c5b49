"""What must pass through each proxy of deploy/, and what must not."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import product
from threading import Event, Thread

import httpx
import pytest

from cardshed.service.limits import MIB
from cardshed.service.replays.imports import LARGEST_REPLAY
from tests.deploy.proxies import HOST, Caddy, Nginx
from tests.domain.chance import played_out
from tests.domain.dsl import Game
from tests.replays.files import bytes_of
from tests.support.api import ROOT, Caller, at, hands, ok, refusal
from tests.support.processes import Server, eventually, free_port

pytestmark = [pytest.mark.long, pytest.mark.timeout(300)]

PROXIES = [Caddy, Nginx]
SIGN_UPS = 20
FORGED = "192.0.2.1"
SPELLINGS = [f"X{first}Forwarded{second}For" for first, second in product("-_", "-_")]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    trusted = re.search(r"(?m)^CARDSHED_TRUSTED_PROXY=(.+)", (ROOT / "deploy/cardshed.env").read_text())[1]
    flags = ("--trusted-proxy", trusted, "--limit", f"players={SIGN_UPS}")
    with Server(tmp_path_factory.mktemp("server"), *flags, rate_limits=True) as running:
        yield running


@pytest.fixture(scope="module")
def proxies(server, tmp_path_factory):
    with ExitStack() as running:
        yield {
            kind: running.enter_context(kind(tmp_path_factory.mktemp("proxy"), server.port))
            for kind in PROXIES
        }


@pytest.fixture(params=PROXIES)
def kind(request):
    return request.param


@pytest.fixture
def proxy(proxies, kind):
    return proxies[kind]


@pytest.fixture
def north(proxy):
    with proxy.client() as http:
        yield Caller(http, "North")


@pytest.fixture(scope="module")
def long_replay():
    """A real match, whose file is within a few rounds of the largest."""
    game = played_out(Game("vandtia", 8, rounds=1_000, seed=1))
    while (size := len(bytes_of(game))) < LARGEST_REPLAY - MIB // 8:
        rounds_left = (LARGEST_REPLAY - size) * game.table.rounds_finished // size
        for _ in range(max(1, rounds_left // 2)):
            played_out(game.all_ready())
    return bytes_of(game)


class Echo(BaseHTTPRequestHandler):
    """Answers with the request's headers. Unlike Cardshed, it can stay silent for all of `Wait` seconds."""

    def do_GET(self):
        Event().wait(float(self.headers.get("Wait", 0)))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps([[name.lower(), value] for name, value in self.headers.items()]).encode())


@contextmanager
def before_an_echo(kind, folder):
    with ThreadingHTTPServer(("127.0.0.1", free_port()), Echo) as echo:
        Thread(target=echo.serve_forever).start()
        try:
            with kind(folder, echo.server_port) as proxy:
                yield proxy
        finally:
            echo.shutdown()


def table_of_two(north):
    """North is to move."""
    south = Caller(north.http, "South")
    game = north.create(["me", "open"], deal=hands("3S 9D", "4S 5C"))
    south.join(game)
    return game, south


def test_a_stream_delivers_each_message_while_it_is_open(north):
    game, south = table_of_two(north)
    with south.stream(at(game, "stream")) as messages:
        assert next(messages)["view"]["turn"] == [0]
        ok(north.move(game, "3S"))
        assert next(messages)["view"]["turn"] == [1]


def test_a_wait_of_60_seconds_is_answered(proxies, tmp_path):
    """The server ends a wait after 55 s, so an echo shows that the proxies allow all 60."""

    def wait_for_a_turn(kind):
        with proxies[kind].client() as http:
            game, south = table_of_two(Caller(http, "North"))
            began = time.monotonic()
            assert south.view(game, wait=60)["turn"] == [0]
            assert time.monotonic() - began > 50

    def wait_for_the_echo(kind):
        with before_an_echo(kind, tmp_path / kind.__name__) as proxy, proxy.client() as http:
            ok(http.get("/", headers={"Wait": "61"}))

    with ThreadPoolExecutor(4) as pool:
        waits = [pool.submit(wait, kind) for wait in (wait_for_a_turn, wait_for_the_echo) for kind in PROXIES]
        for wait in waits:
            wait.result()


def test_a_replay_of_16_mib_goes_up_and_comes_down(north, long_replay):
    file = long_replay.ljust(16 * MIB)
    assert len(file) == LARGEST_REPLAY
    game = ok(north.post("/v1/replays", content=file))
    is_the_same = (
        north.get(at(game, "replay")).content == long_replay
    )  # pytest would take minutes over a diff
    assert is_the_same


def test_a_caller_is_limited_by_their_own_address_whatever_they_claim(proxy, kind):
    def sign_up(http, number):
        claims = dict.fromkeys(SPELLINGS, f"192.0.2.{number}")
        return http.post("/v1/players", json={"name": "North"}, headers=claims)

    network = f"127.0.{PROXIES.index(kind) + 1}"
    with proxy.client(f"{network}.1") as http, proxy.client(f"{network}.2") as neighbours:
        # More than twice the limit, since a new minute may begin meanwhile.
        replies = [sign_up(http, number) for number in range(2 * SIGN_UPS + 1)]
        assert {refusal(reply) for reply in replies if reply.is_error} == {(429, "rate_limited")}
        ok(sign_up(neighbours, 0))


def test_the_forwarded_headers_are_the_proxys_own(kind, tmp_path):
    claims = dict.fromkeys(SPELLINGS, FORGED) | {"X-Forwarded-Proto": "http", "X-Forwarded-Prefix": "/other"}
    with before_an_echo(kind, tmp_path) as proxy, proxy.client("127.0.0.2") as http:
        headers = ok(http.get("/", headers=claims | {"Cookie": "a=b"}))
    assert ["cookie", "a=b"] in headers
    assert sorted(pair for pair in headers if "forwarded" in pair[0] and pair[0] != "x-forwarded-host") == [
        ["x-forwarded-for", "127.0.0.2"],
        ["x-forwarded-proto", "https"],
    ]


def test_no_token_or_invite_is_logged_even_while_the_server_is_down(kind, server, tmp_path):
    with kind(tmp_path / "up", server.port) as up, kind(tmp_path / "down", free_port()) as down:
        with up.client() as http:
            north = Caller(http, "North")
            game = north.create(["me", "open"])
        # A link whose `#` was lost on its way.
        link = f"/game/{game['id']}?invite={game['invite']}"
        headers = north.headers | {"Referer": f"https://{HOST}{link}", "Cookie": f"a={north.token}"}
        for proxy, status in ((up, 404), (down, 502)):
            with proxy.client() as http:
                assert http.get(f"http://{HOST}:{proxy.plain_port}{link}", headers=headers).status_code == 308
                assert http.get(link, headers=headers).status_code == status
            eventually(lambda logs=proxy.all_logs, status=status: re.search(rf"[ :]{status}[ ,]", logs()))
            proxy.stop()
            assert [
                text for text in (north.token, game["invite"], game["id"]) if text in proxy.all_logs()
            ] == []


def test_plain_http_is_sent_to_https(proxy):
    reply = httpx.get(f"http://{HOST}:{proxy.plain_port}/docs?a=b", trust_env=False)
    target = httpx.URL(reply.headers["Location"])
    assert (reply.status_code, target.scheme, target.host, target.raw_path) == (
        308,
        "https",
        HOST,
        b"/docs?a=b",
    )


def test_the_metrics_are_hidden(proxy):
    with proxy.client() as http:
        assert [http.get(path).status_code for path in ("/metrics", "/readyz", "/")] == [404, 200, 200]


def test_a_proxy_listens_on_its_two_ports_and_no_other(proxy):
    sockets = [each for process in proxy.family() for each in process.net_connections("tcp")]
    listening = {tuple(each.laddr) for each in sockets if each.status == "LISTEN"}
    assert listening == {("127.0.0.1", proxy.port), ("127.0.0.1", proxy.plain_port)}
