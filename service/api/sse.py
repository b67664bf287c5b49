"""Sending messages as server-sent events."""

from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, suppress

from flask import Response

from service.api.call import Call
from service.store.connection import UNAVAILABLE

EVENT_STREAM = "text/event-stream"


def event_stream(call: Call, messages: Generator[bytes, None, None]) -> Response:
    response = Response(
        _while_allowed(call, messages), content_type=EVENT_STREAM, headers={"X-Accel-Buffering": "no"}
    )
    return held_open(call, response, call.api.hub.counting_stream())


def held_open(call: Call, response: Response, *more: AbstractContextManager[object]) -> Response:
    """Count a response among the caller's open requests until its last byte is sent."""
    held = ExitStack()
    for context in (call.holding(), *more):
        held.enter_context(context)
    response.call_on_close(held.close)
    return response


def _while_allowed(call: Call, messages: Generator[bytes, None, None]) -> Iterator[bytes]:
    # If Redis is away the stream just ends, and the client resumes it.
    with closing(messages), suppress(*UNAVAILABLE):
        for message in messages:
            if not call.token_still_holds():
                return
            yield message
