"""Hostile and careless requests, against real processes."""

import resource
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.api import Caller, hands, http_to, refusal
from tests.support.deals import whole_deal
from tests.support.processes import Server

MEGABYTE = 2**20


@pytest.fixture(scope="module")
def api(server, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("api"), *server.store_flags, role="api") as running:
        yield running


@pytest.mark.parametrize("examples", [3, pytest.param(40, marks=pytest.mark.long)])
def test_schemathesis_finds_no_server_error_and_no_reply_outside_the_reference(api, tmp_path, examples):
    north = Caller(http_to(api.url), "North")
    finished = north.create(["me", "bot:normal"], deal=hands("3S 9D", "4S 5C"))
    north.play_out(finished)
    running = north.create(["me", "bot:normal"], "vandtia", hints=True, deal=whole_deal("vandtia", 2))
    (tmp_path / "schemathesis.toml").write_text(
        f"""
        [parameters]
        "query.wait" = 0
        "path.id" = "{running["id"]}"
        [[operations]]
        include-path-regex = "forks|replay|check|reviews"
        parameters = {{ "path.id" = "{finished["id"]}", "query.wait" = 0 }}
        """
    )
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "run", f"{api.url}/openapi.yaml"),
        *("--checks", checks, "--phases", "examples,fuzzing", "--max-examples", str(examples)),
        *("--seed", "1", "--generation-database", "none", "--suppress-health-check", "all"),
        # These never end, or would end the game, the seat or the token that the other requests need.
        *("--exclude-path-regex", "stream$|token$|close$|seat}$|readyz"),
        *("--exclude-name", "DELETE /v1/players/me"),
        *("--header", f"Authorization: Bearer {north.token}"),
    ]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-6000:]
    assert north.get("/v1/players/me").status_code == 200


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux to cap another process")
def test_oversized_and_deeply_nested_input_is_refused_under_a_cap_on_memory(api):
    north = Caller(http_to(api.url), "North")
    (process,) = api.family("cardshed.service.api.server")[0].children()
    cap = process.memory_info().data + 200 * MEGABYTE
    resource.prlimit(process.pid, resource.RLIMIT_DATA, (cap, cap))
    for path, body, expected in [
        ("/v1/games", b'{"rules":' * 7_000, (400, "malformed_request")),
        ("/v1/replays", b"[" * MEGABYTE, (422, "invalid_replay")),
        ("/v1/replays", b"[" + b"[]," * 5 * MEGABYTE + b"[]]", (413, "too_large")),
        ("/v1/replays", b"[" + b"{}," * 700_000 + b"{}]", (422, "invalid_replay")),
    ]:
        assert refusal(north.post(path, content=body)) == expected
    for path in ("/v1/games", "/v1/replays"):
        # The answer comes before any of the promised gigabyte, and before the end of a body that has none.
        for head in ("Content-Length: 1000000000\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\nfffffff\r\n"):
            with socket.create_connection(("127.0.0.1", api.port), timeout=60) as line:
                line.sendall(
                    f"POST {path} HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {north.token}\r\n{head}".encode()
                )
                if "chunked" in head:
                    line.sendall(b" " * (16 * MEGABYTE + 1 if "replays" in path else 65_537))
                assert line.recv(12) == b"HTTP/1.1 413"
    assert process.is_running()


def test_slow_and_idle_connections_lock_no_one_out(api):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4_096), hard))
    beginnings = [b"", b"GET / HT", b"POST /v1/players HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\n{"]
    with ExitStack() as open_lines:
        for beginning in beginnings * 700:
            open_lines.enter_context(socket.create_connection(("127.0.0.1", api.port))).sendall(beginning)
        with http_to(api.url) as http:
            assert http.post("/v1/players", json={"name": "North"}, timeout=20).status_code == 201
