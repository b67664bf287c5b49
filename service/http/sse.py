"""Sending messages as server-sent events."""

from collections.abc import Generator, Iterator
from contextlib import closing, suppress

from flask import Response

from cardshed.service.http.call import Call
from cardshed.service.outages import UNAVAILABLE

EVENT_STREAM = "text/event-stream"


def event_stream(call: Call, messages: Generator[bytes, None, None]) -> Response:
    call.api.hub.open_streams.add(call)
    call.ticket.held.callback(call.api.hub.open_streams.remove, call)
    return Response(
        _while_allowed(call, messages), content_type=EVENT_STREAM, headers={"X-Accel-Buffering": "no"}
    )


def _while_allowed(call: Call, messages: Generator[bytes, None, None]) -> Iterator[bytes]:
    # If Redis is away the stream just ends, and the client resumes it.
    with closing(messages), suppress(*UNAVAILABLE):
        for message in messages:
            # One move can wake hundreds of an address's streams, so each message waits for the address's turn.
            call.ticket.resume()
            call.ticket.pause()
            if not call.token_still_holds():
                return
            yield message
