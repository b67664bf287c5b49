"""Callers of the API, the same in process and over a socket. Every reply is checked against openapi.yaml."""

import json
import re
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import httpx
from jsonschema_rs import Draft202012Validator

from cardshed.service.api.openapi import reference

ROOT = Path(__file__).parent.parent.parent


def _as_checked(shape, strict):
    """Replies may gain fields, so the reference allows any. Read strictly, it allows only those that it lists."""
    if "discriminator" in shape:  # the same as its oneOf, but a failure names the field
        field, mapping = shape["discriminator"]["propertyName"], shape["discriminator"]["mapping"]
        cases = [
            {"if": {"properties": {field: {"const": value}}}, "then": {"$ref": link}}
            for value, link in mapping.items()
        ]
        return {
            "type": "object",
            "required": [field],
            "properties": {field: {"enum": [*mapping]}},
            "allOf": cases,
        }
    return {"additionalProperties": False} | shape if strict and "properties" in shape else shape


def validator_of(shape, strict=False):
    shapes = {name: _as_checked(one, strict) for name, one in reference()["components"]["schemas"].items()}
    return Draft202012Validator({**shape, "components": {"schemas": shapes}})


@cache
def _documented(template, method, status, media_type, strict):
    content = reference()["paths"][template][method]["responses"][str(status)]["content"][media_type]
    return validator_of(content["schema"], strict), content


def check_against_reference(response, strict=False):
    method, path = response.request.method.lower(), response.request.url.path
    media_type = response.headers.get("content-type", "").partition(";")[0]
    paths = reference()["paths"]
    for template, operations in ({path: paths[path]} if path in paths else paths).items():
        if (
            method in operations
            and "json" in media_type
            and re.fullmatch(re.sub(r"{\w+}", "[^/]+", template), path)
        ):
            response.read()
            validator, content = _documented(template, method, response.status_code, media_type, strict)
            validator.validate(response.json())
            assert response.is_success or response.json()["code"] in content["examples"]
            return  # `/v1/players/me` comes before `/v1/players/{id}`, which it matches too


def http_to(url, checked=True, **options):
    hooks = {"response": [check_against_reference] if checked else []}
    return httpx.Client(base_url=url, timeout=90, verify=False, trust_env=False, event_hooks=hooks, **options)


def ok(response):
    assert response.is_success, response.text
    return response.json()


def refusal(response):
    return response.status_code, response.json()["code"]


class Caller:
    """A player or, without a name, a spectator."""

    def __init__(self, http, name=None):
        self.http, self.id, self.token = http, None, None
        if name:
            player = ok(http.post("/v1/players", json={"name": name}))
            self.id, self.token = player["id"], player["token"]

    def through(self, http):
        other = Caller(http)
        other.id, other.token = self.id, self.token
        return other

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def send(self, method, path, body=None, *, key=None, content=None, headers=None, **query):
        headers = self.headers | (headers or {}) | ({"Idempotency-Key": key} if key else {})
        query = {name.rstrip("_"): value for name, value in query.items()}
        return self.http.request(
            method, path, json=body, content=content, headers=headers, params=query or None
        )

    def get(self, path, **query):
        return self.send("GET", path, **query)

    def post(self, path, body=None, **more):
        return self.send("POST", path, body, **more)

    def create(self, seats, game="tienlen", **settings):
        return ok(self.post("/v1/games", {"game": game, "seats": seats, **settings}))

    def view(self, game, **query):
        return ok(self.get(at(game), **query))

    def join(self, game, **body):
        return ok(self.post(at(game, "seats"), {"invite": game["invite"], **body}))

    def leave(self, game, seat):
        return self.send("DELETE", at(game, f"seats/{seat}"))

    def move(self, game, move, **more):
        return self.post(at(game, "moves"), as_move(move), **more)

    def events(self, game, after=0):
        page = ok(self.get(at(game, "events"), after=after, limit=5000))
        return page["items"] + (self.events(game, page["next"]) if page["next"] else [])

    def play_out(self, game):
        """Against bots on a real server, to the end."""
        view = self.view(game, wait=60)
        while view["status"] != "finished":
            view = ok(self.move(game, first_move(view), wait=60))
        return view

    @contextmanager
    def stream(self, path, last=None, **query):
        headers = self.headers | ({} if last is None else {"Last-Event-ID": str(last)})
        with self.http.stream("GET", path, headers=headers, params=query) as response:
            assert response.status_code == 200, response.read()
            yield messages(response.iter_lines())


def messages(lines):
    """The data of each server-sent event, and "end" for the last."""
    for line in lines:
        if line.startswith("event: end"):
            yield "end"
            return
        if line.startswith("data: "):
            yield json.loads(line[6:])


def at(game, rest=""):
    return f"/v1/games/{game['id']}/{rest}".rstrip("/")


def as_move(move):
    """ "pass", "ready", cards such as "3S 3C", or a whole body."""
    if not isinstance(move, str):
        return move
    return {"type": move} if move in ("pass", "ready") else {"type": "play", "cards": move.split()}


def first_move(view):
    return {"type": "ready"} if {"type": "ready"} in view["moves"] else view["moves"][0]


def hands(*texts):
    return {"hands": [text.split() for text in texts]}


def play_round(game, *callers):
    """Until the round ends, at a table of people only."""
    while (view := callers[0].view(game))["status"] == "playing":
        caller = next(c for c in callers if c.id == view["seats"][view["turn"][0]]["player"])
        ok(caller.move(game, first_move(caller.view(game))))
    return view
