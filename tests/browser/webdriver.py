"""The system's Firefox and WebKit, which Playwright cannot drive. Each takes WebDriver's commands its own way."""

import json
import os
import shutil
import socket
from contextlib import contextmanager, suppress

import httpx

from tests.support.processes import Process, eventually, free_port

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
COMMANDS = {
    "Navigate": ("POST", "url"),
    "ExecuteScript": ("POST", "execute/sync"),
    "ElementClick": ("POST", "element/{id}/click"),
    "ElementSendKeys": ("POST", "element/{id}/value"),
    "TakeScreenshot": ("GET", "screenshot"),
}


class Failed(Exception):
    pass


def _program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"install {names[0]}"
    return path


def _connect(port):
    with suppress(ConnectionRefusedError):
        return socket.create_connection(("127.0.0.1", port), timeout=60)


@contextmanager
def firefox(folder):
    """Yields a function that sends a command, through Marionette: JSON with its length in front."""
    port = free_port()
    # With no names looked up, Firefox reaches only the server under test.
    prefs = {"marionette.port": port, "network.proxy.type": 0, "network.dns.disabled": "true"}
    (folder / "user.js").write_text(
        "".join(f'user_pref("{name}", {value});\n' for name, value in prefs.items())
    )
    command = [_program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", folder]
    with Process(folder, command), eventually(lambda: _connect(port)) as line, line.makefile("rb") as replies:

        def receive():
            return json.loads(replies.read(int(b"".join(iter(lambda: replies.read(1), b":")))))

        def send(name, **params):
            packet = json.dumps([0, 0, f"WebDriver:{name}", params]).encode()
            line.sendall(b"%d:%b" % (len(packet), packet))
            *_, error, result = receive()
            if error:
                raise Failed(error["error"], error["message"])
            return result.get("value")

        receive()
        send("NewSession")
        yield send


@contextmanager
def webkit(folder):
    """Yields a function that sends a command, over HTTP. WebKitGTK needs a screen, and gets a virtual one."""
    port = free_port()
    command = [_program("xvfb-run"), "--auto-servernum", _program("WebKitWebDriver"), f"--port={port}"]
    with (
        Process(folder, command, env=os.environ | {"no_proxy": "127.0.0.1"}),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as http,
    ):
        eventually(lambda: _connect(port)).close()
        session = (
            http.post("/session", json={"capabilities": {}}).raise_for_status().json()["value"]["sessionId"]
        )

        def send(name, **params):
            method, path = COMMANDS[name]
            reply = http.request(method, f"/session/{session}/{path.format(**params)}", json=params or None)
            value = reply.json()["value"]
            if reply.is_error:
                raise Failed(value["error"], value["message"])
            return value

        yield send
