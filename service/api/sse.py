"""Sending a feed as server-sent events."""

from collections.abc import Iterator
from contextlib import closing, suppress

from flask import Response

from service.api.call import Call
from service.live.feeds import Feed
from service.store.connection import UNAVAILABLE

EVENT_STREAM = "text/event-stream"


def event_stream(call: Call, feed: Feed) -> Response:
    hub = call.api.hub
    release = call.api.limits.hold(call.caller, call.address)
    hub.open_streams += 1

    def closed() -> None:
        hub.open_streams -= 1
        release()

    response = Response(
        _while_allowed(call, feed), content_type=EVENT_STREAM, headers={"X-Accel-Buffering": "no"}
    )
    response.call_on_close(closed)
    return response


def _while_allowed(call: Call, feed: Feed) -> Iterator[bytes]:
    # If Redis is away the stream just ends, and the client resumes it.
    with closing(feed), suppress(*UNAVAILABLE):
        for message in feed:
            if not call.token_still_holds():
                return
            yield message
