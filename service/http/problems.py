"""Errors as RFC 9457 problem details."""

import logging
from http import HTTPStatus

import orjson
from flask import Response, current_app, g, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Invalid, Message, Refused
from cardshed.service.http.call import language_of
from cardshed.service.http.middleware import this_request
from cardshed.service.logs import log
from cardshed.service.outages import UNAVAILABLE, cause_of
from cardshed.service.words import ENGLISH, word

MEDIA_TYPE = "application/problem+json"
# Each code's status, and its usual message.
CODES = {
    "malformed_request": (400, "request-not-understood"),
    "unauthorized": (401, "token-missing"),
    "forbidden": (403, "usual-forbidden"),
    "not_seated": (403, "not-seated"),
    "not_found": (404, "no-such-game"),
    "method_not_allowed": (405, "method-not-allowed"),
    "not_your_turn": (409, "usual-not-your-turn"),
    "stale_version": (409, "usual-stale-version"),
    "game_not_playing": (409, "usual-game-not-playing"),
    "game_full": (409, "usual-game-full"),
    "cursor_expired": (410, "feed-cursor-expired"),
    "too_large": (413, "usual-too-large"),
    "invalid_request": (422, "usual-invalid-request"),
    "illegal_move": (422, "usual-illegal-move"),
    "invalid_replay": (422, "usual-invalid-replay"),
    "idempotency_key_reused": (422, "key-reused"),
    "rate_limited": (429, "usual-rate-limited"),
    "internal_error": (500, "internal-error"),
    "unavailable": (503, "usual-unavailable"),
}
_TITLES = {413: "Request Entity Too Large", 422: "Unprocessable Entity"}
"""Python renamed these two in 3.13, and a reply must not depend on that."""


def body_of(refusal: Refused, language: str = ENGLISH) -> Json:
    status = CODES[refusal.code][0]
    body = {
        "type": "about:blank",
        "title": _TITLES.get(status) or HTTPStatus(status).phrase,
        "status": status,
        "code": refusal.code,
        "detail": word(refusal.message, language),
        "message": _shown(refusal.message),
        **refusal.more,
    }
    if isinstance(refusal, Invalid):
        body["errors"] = {
            field: [word(message, language) for message in messages]
            for field, messages in refusal.errors.items()
        }
    return body


def answer(error: Exception) -> Response:
    refusal = _as_refusal(error)
    g.code = refusal.code
    body = body_of(refusal, language_of(request))
    response = Response(orjson.dumps(body), body["status"], content_type=MEDIA_TYPE)
    if response.status_code in (429, 503):
        response.headers["Retry-After"] = str(refusal.more.get("retry_after", 1))
    elif response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    elif isinstance(error, MethodNotAllowed):
        response.headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
    return response


def standard(code: str) -> Refused:
    return Refused(code, CODES[code][1])


def _shown(message: Message) -> Json:
    params = {
        name: _shown(value) if isinstance(value, Message) else value for name, value in message.params.items()
    }
    return {"id": message.id, "params": params}


def _as_refusal(error: Exception) -> Refused:
    if isinstance(error, Refused):
        return error
    if isinstance(error, UNAVAILABLE):
        g.cause = cause_of(error, current_app.extensions["cardshed"].parts["settings"].data_dir)
        return Refused("unavailable", "store-unavailable", cause=Message(g.cause))
    if isinstance(error, MethodNotAllowed):
        return standard("method_not_allowed")
    if isinstance(error, HTTPException) and error.code == 404:
        return Refused("not_found", "no-such-route")
    if isinstance(error, HTTPException):
        return standard("malformed_request")
    log(logging.ERROR, "a request failed", error, request_id=this_request().id)
    return standard("internal_error")
