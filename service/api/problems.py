"""Errors as RFC 9457 problem details."""

import logging
from http import HTTPStatus
from wsgiref.types import WSGIEnvironment

import orjson
from flask import Response
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from domain.refusals import Invalid, Refused
from service.logs import log
from service.store.connection import UNAVAILABLE
from service.words import word

MEDIA_TYPE = "application/problem+json"
# Each code's status, and an example of its detail.
CODES = {
    "malformed_request": (400, "this is not valid JSON: Expecting value: line 1 column 1 (char 0)"),
    "unauthorized": (401, "send your token as Authorization: Bearer TOKEN"),
    "forbidden": (403, "only the host can close the game"),
    "not_seated": (403, "you have no seat at this table"),
    "not_found": (404, "there is no such game"),
    "method_not_allowed": (405, "this address does not take that method"),
    "not_your_turn": (409, "it is not your turn"),
    "stale_version": (409, "the game has gone on since you chose this move"),
    "game_not_playing": (409, "the game is over"),
    "game_full": (409, "every seat is taken; seats open only between rounds"),
    "too_large": (413, "the body may be at most 65,536 bytes"),
    "invalid_request": (422, "seats: Tiến Lên takes 2 to 4 players"),
    "illegal_move": (422, "a pair of 7s does not beat a pair of 9s"),
    "invalid_replay": (422, "event 12: you do not hold 3S"),
    "idempotency_key_reused": (422, "this Idempotency-Key was used for another request: make a new one"),
    "rate_limited": (429, "at most 120 requests for games a minute"),
    "internal_error": (500, "something went wrong here; the operator can look it up by X-Request-ID"),
    "unavailable": (503, "the store is not available: try again, with the same Idempotency-Key"),
}


def body_of(refusal: Refused) -> dict[str, object]:
    status = CODES[refusal.code][0]
    head = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status}
    body = {**head, "code": refusal.code, "detail": word(refusal.message), **refusal.more}
    if isinstance(refusal, Invalid):
        body["errors"] = {field: list(map(word, messages)) for field, messages in refusal.errors.items()}
    return body


def answer(error: Exception, environ: WSGIEnvironment) -> Response:
    refusal = _as_refusal(error, environ)
    environ["cardshed.code"] = refusal.code
    response = Response(orjson.dumps(body_of(refusal)), CODES[refusal.code][0], content_type=MEDIA_TYPE)
    if response.status_code in (429, 503):
        response.headers["Retry-After"] = str(refusal.more.get("retry_after", 1))
    elif response.status_code == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    elif isinstance(error, MethodNotAllowed):
        response.headers["Allow"] = ", ".join(sorted(error.valid_methods or ()))
    return response


def standard(code: str) -> Refused:
    return Refused(code, CODES[code][1])


def _as_refusal(error: Exception, environ: WSGIEnvironment) -> Refused:
    if isinstance(error, Refused):
        return error
    if isinstance(error, UNAVAILABLE):
        environ["cardshed.cause"] = type(error).__name__
        return standard("unavailable")
    if isinstance(error, MethodNotAllowed):
        return standard("method_not_allowed")
    if isinstance(error, HTTPException) and error.code == 404:
        return Refused("not_found", "there is nothing at this address; /docs lists the routes")
    if isinstance(error, HTTPException):
        return Refused("malformed_request", "the request cannot be understood")
    log(logging.ERROR, "a request failed", error, request_id=environ.get("cardshed.request_id"))
    return standard("internal_error")
