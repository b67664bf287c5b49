"""The guard around every request, whatever its route declares: limits by address and then by player."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, ExitStack, nullcontext, suppress
from functools import partial
from typing import Literal

from cardshed.service.http.admission import Admission
from cardshed.service.http.places import Place, Places
from cardshed.service.http.request_rates import RequestRates
from cardshed.service.limits import PER_PLAYER, Caller, Limits
from cardshed.service.outages import UNAVAILABLE

Kind = Literal["quick", "heavy", "stream", "file", "health"]
_RATES: dict[Kind, tuple[str, int]] = {
    "quick": ("requests", 1),
    "stream": ("requests", 1),
    "heavy": ("requests", 5),
    "file": ("files", 1),
}
"""The rate that each kind counts against, and as how many. Nothing refuses a health check."""


class Guard:
    """What a process knows of its callers."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.rates = RequestRates(limits)
        self.places = Places(limits)
        self.admission = Admission()


class Ticket:
    """One request's way past the guard: what it holds, and what it has been charged."""

    def __init__(self, guard: Guard, kind: Kind, address: str, credentials: str) -> None:
        self.kind = kind
        self.place = Place()
        self.held = ExitStack()
        self._guard = guard
        self._enabled = guard.limits.enabled
        # A token is checked only once its request runs, so until then it stands for its player.
        self._claimed = Caller(credentials, address)
        self._running_as = self._claimed
        self._crowd: Caller | None = None
        self._refunds: list[Callable[[], None]] = []

    def admit_address(self) -> None:
        self._admit(self._claimed.address, "")
        self.resume()

    def admit_player(self, player: str) -> None:
        self._admit(player, PER_PLAYER)

    def stay_open(self, caller: Caller) -> None:
        """Count the request among the caller's streams and waits."""
        for limit, who in (("streams", caller.address), ("streams" + PER_PLAYER, caller.player)):
            if who and self._enabled:
                self.held.enter_context(self._guard.places.take(limit, who, self.place))

    def spend(self, caller: Caller, amounts: Mapping[str, int]) -> None:
        self._guard.limits.spend(caller, amounts)
        self._refunds.append(partial(self._guard.limits.refund, caller, amounts))

    def keep_charges(self) -> None:
        """Heavy work follows. If a refusal after it were free, it could be asked for without end."""
        self._refunds.clear()

    def pause(self) -> None:
        """Let the address's other requests run while this one waits."""
        if self._enabled:
            self._guard.admission.stop(self._running_as.address, self)

    def resume(self) -> None:
        """Wait for the address's turn."""
        if self._enabled:
            if self._crowd and self._running_as is not self._crowd:
                self.pause()
                self._running_as = self._crowd
            self._guard.admission.start(self._running_as, self)

    def wake_with(self, tournament: str | None) -> None:
        """From its next wait on, take turns with all who follow a tournament or its tables, as if at one address.

        Otherwise a thousand entrants, who are all woken at once, would keep everyone else waiting.
        """
        self._crowd = self._claimed._replace(address=tournament) if tournament else None

    def writing(self) -> AbstractContextManager[None]:
        """Around work that takes the database's write lock. The address's moves do not wait for it."""
        self.pause()
        return self._guard.admission.one_writer(self._claimed.address) if self._enabled else nullcontext()

    def refuse(self) -> None:
        """A request that one limit refuses is charged to none, but see `keep_charges`."""
        with suppress(*UNAVAILABLE):
            for refund in self._refunds:
                refund()
        self.close()
        self._guard.admission.delay_refusal(self._claimed.address)

    def close(self) -> None:
        self.pause()
        self.held.close()

    def _admit(self, who: str, suffix: str) -> None:
        if self._enabled and self.kind in _RATES:
            guard, (rate, amount) = self._guard, _RATES[self.kind]
            if rate + suffix in guard.limits.values:
                guard.rates.spend(rate + suffix, who, amount)
                self._refunds.append(partial(guard.rates.refund, rate + suffix, who, amount))
            self.held.enter_context(guard.places.take("at_once" + suffix, who, self.place))
