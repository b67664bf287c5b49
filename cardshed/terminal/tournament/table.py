"""An entrant at one of a tournament's tables: the ordinary session, under a prompt that outlasts it."""

from collections.abc import Callable, Iterable
from threading import Thread

from rich.console import Console, RenderableType
from rich.text import Text

from cardshed.client import Client, Json
from cardshed.terminal import company
from cardshed.terminal.prompt import Prompt
from cardshed.terminal.screen import is_over
from cardshed.terminal.session import Session
from cardshed.terminal.words import flag, say


class LentPrompt(Prompt):
    """A table's use of the tournament's prompt. Closing it silences only that table."""

    def __init__(self, console: Console, lender: Prompt) -> None:
        super().__init__(console)
        self._lender = lender

    def say(self, *parts: RenderableType) -> None:
        if not self.is_closed:
            self._lender.say(*parts)

    def nudge(self) -> None:
        """The end of a table needs no key."""

    def ring_if_idle(self, seconds: float) -> None:
        self._lender.ring_if_idle(seconds)


class TournamentTable(Session):
    """It reads no lines itself. Nothing can cut `input` short, so the next table would have to wait for a key."""

    def __init__(
        self,
        client: Client,
        me: str,
        view: Json,
        console: Console,
        prompt: Prompt,
        on_failure: Callable[[Exception], None],
    ) -> None:
        super().__init__(client, me, view, console, LentPrompt(console, prompt))
        self._on_failure = on_failure
        self._follower = Thread(target=self._follow, daemon=True)

    @property
    def has_seat(self) -> bool:
        return self.view["you"] is not None

    def begin(self) -> None:
        self._show(self.view)
        self._follower.start()

    def end(self, patience: float) -> None:
        """It gets that many seconds to tell its last moves."""
        self._follower.join(patience)
        self._prompt.close()
        with self._news:
            self._news.notify()

    def await_a_say(self) -> None:
        self._await_a_say()

    def obey(self, line: str) -> None:
        self._try(line)

    def _follow(self) -> None:
        super()._follow()
        if self._failure:
            self._on_failure(self._failure)

    def _linger(self) -> None:
        """There is no rematch to wait for."""

    def _is_done(self) -> bool:
        return bool(self._failure) or self._prompt.is_closed or is_over(self.view)

    def _what_next(self, view: Json) -> Iterable[RenderableType]:
        if is_over(view):
            return []
        if view["you"] is None:
            return [Text(self._without_a_seat(view), "yellow")]
        return super()._what_next(view)

    def _why_no_move(self, view: Json) -> str:
        return super()._why_no_move(view) if self.has_seat else self._without_a_seat(view)

    def _without_a_seat(self, view: Json) -> str:
        """Once its last person has gone, a table's order is final."""
        return say("terminal-tournament-seat-lost", may_return=flag(company.other_people(view, self._me)))

    def _leave(self, view: Json) -> object:
        """They stay to watch, since the tournament goes on."""
        return self._client.leave(self._id, view["you"]) if self.has_seat else None
