"""Holding a reply for `?wait`."""

import time
from collections.abc import Callable, Iterator

from cardshed.domain.refusals import Refused
from cardshed.service.http.call import Call
from cardshed.service.redis.wake_ups import QUIET_SECONDS

MAX_HELD_SECONDS = 55
"""By default nginx gives up on a reply after 60 s. A longer wait is accepted, and answered after this long."""


def looks(call: Call, await_news: Callable[[float], object]) -> Iterator[None]:
    """Yields at once and then, for as long as the query says to wait, whenever it is worth looking again.

    `await_news` blocks for at most the seconds that it is given.
    """
    ticket, end = call.ticket, call.began + min(call.query.get("wait", 0), MAX_HELD_SECONDS)
    yield
    ticket.place.start_waiting()
    while (left := end - time.perf_counter()) > 0 and not (call.api.hub.closed or ticket.place.given_up):
        ticket.pause()
        await_news(min(left, QUIET_SECONDS))  # wake-ups can be lost
        ticket.resume()
        if not call.token_still_holds():
            raise Refused("unauthorized", "token-unknown")
        yield
