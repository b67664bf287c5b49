"""One player at one table on a server. A thread tells what happens, while the main one reads what they type."""

import time
from collections.abc import Iterable
from contextlib import suppress
from threading import Condition, Thread

from rich.console import Console, RenderableType
from rich.text import Text

from cardshed.client import ApiError, CardshedError, Client, Json, Unreachable, Update
from cardshed.terminal import company, records, screen
from cardshed.terminal.names import name_of
from cardshed.terminal.narration import tell
from cardshed.terminal.prompt import Prompt, words_of
from cardshed.terminal.screen import is_over
from cardshed.terminal.text import harmless, sentence
from cardshed.terminal.typed import Unclear
from cardshed.terminal.words import flag, say

_LOOKS_AFTER_THE_END, _SECONDS_BETWEEN_LOOKS = 400, 1.5
_BELL_AFTER_SECONDS = 20


def take_seat(client: Client, id: str, invite: str | None = None) -> Json:
    """An open seat, your own back, or else a reservation for the next round."""
    try:
        return dict(client.join(id, invite=invite, salt=screen.new_salt()))
    except ApiError as refusal:
        if refusal.code != "game_full":
            raise
    return dict(client.join(id, invite=invite, next_round=True))


class Session:
    def __init__(
        self, client: Client, me: str, view: Json, console: Console, prompt: Prompt | None = None
    ) -> None:
        self.view: Json = harmless(view)
        self.has_left = False
        self._client, self._me, self._id = client, me, view["id"]
        self._prompt = prompt or Prompt(console)
        self._say = self._prompt.say
        self._news = Condition()
        self._failure: Exception | None = None
        self._rematch: Json | None = None
        self._last_said: str | None = None
        self._wanted = 0
        """The version that the player's last command made. They are asked again once they have seen it."""

    def run(self) -> Json | None:
        """Until the player stops or has no more to do here. If they sit down in a rematch, returns its view."""
        self._say(*screen.welcome(self.view))
        self._show(self.view)
        Thread(target=self._follow, daemon=True).start()
        try:
            while self._await_a_say() and (line := self._prompt.read()) is not None and not self._is_done():
                self._try(line)
        finally:
            self._prompt.close()
            self._stop_looking()
        if self._failure:
            raise self._failure
        return self._rematch

    def _stop_looking(self) -> None:
        """A match that was dealt after the player had gone would be rated as lost."""
        if company.looks_for_a_match(self.view) and not (self.has_left or self._failure):
            with suppress(ApiError):
                self.view = harmless(self._client.leave(self._id, self.view["you"], player=self._me))

    def _follow(self) -> None:
        try:
            for news in self._client.stream_with_chat(self._id, after=self.view["version"]):
                if self._prompt.is_closed:
                    return
                if isinstance(news, Update):
                    self._update(harmless(news.events), harmless(news.view))
                else:
                    self._hear(harmless(news))
            self._linger()
        except Exception as error:
            with self._news:
                self._failure = None if self._prompt.is_closed or is_over(self.view) else error
                self._news.notify()
        if self._is_done():
            self._prompt.nudge()

    def _update(self, events: list[Json], view: Json) -> None:
        with self._news:
            before, self.view = self.view, view
            self._say(*tell(events, view, before))
            if self.has_left:
                pass
            elif screen.deserves_a_look(events, view):
                self._show(view)
            elif before["you"] is not None and view["you"] is None:
                self._say(*self._what_next(view))
            elif view["turn"] != before["turn"] and company.awaited_people(view) and not view["moves"]:
                self._say(company.waiting_for_people(view))
            hurried = self._me in view["hurried"] and self._me not in before["hurried"]
            if hurried:
                self._say(*screen.time_left(view), *([] if view["moves"] else [say("terminal-offer-start")]))
            if hurried or (view["moves"] and not before["moves"]):
                self._prompt.ring_if_idle(_BELL_AFTER_SECONDS)
            self._news.notify()

    def _hear(self, message: Json) -> None:
        self._last_said = message["id"]
        self._say(company.chat_line(message))

    def _linger(self) -> None:
        """A game's stream ends with the game, but people go on talking, and ask for a rematch."""
        for _ in range(_LOOKS_AFTER_THE_END):
            if self._prompt.is_closed or self._is_done() or not company.other_people(self.view, self._me):
                return
            if self.view["you"] is not None:
                for message in self._client.chat(self._id, after=self._last_said):
                    self._hear(harmless(message))
            if not self.view["rematch"] and (
                events := list(self._client.events(self._id, after=self.view["version"]))
            ):
                self.view = harmless(self._client.view(self._id))
                self._say(
                    *tell(harmless(events), self.view),
                    *self._what_next(self.view),
                )
            time.sleep(_SECONDS_BETWEEN_LOOKS)

    def _is_done(self) -> bool:
        ended = is_over(self.view) and not self.view["may_rematch"]
        return bool(
            self._failure or self._rematch or ended or (self.has_left and self._has_seen_own_command())
        )

    def _has_seen_own_command(self) -> bool:
        return bool(self.view["version"] >= self._wanted) or is_over(self.view)

    def _await_a_say(self) -> bool:
        """Lines from a pipe are meant for the player's turns, so they are not read while only bots move."""

        def has_a_say() -> bool:
            view = self.view
            bots_only = view["turn"] and all(view["seats"][seat]["bot"] for seat in view["turn"])
            return self._has_seen_own_command() and (
                self._prompt.is_live or not bots_only or view["you"] is None
            )

        with self._news:
            self._news.wait_for(lambda: self._is_done() or has_a_say())
            return not self._is_done()

    def _show(self, view: Json) -> None:
        self._say(*screen.position(view, self._me))
        if is_over(view) and view["rated"]:
            # One try, since the server's database may be down for long and the prompt waits.
            with suppress(CardshedError), Client(self._client.url, self._client.token, patience=0) as client:
                self._say(*records.rating_change(harmless(client.result(self._id, wait=3))))
        self._say(*self._what_next(view))
        if company.awaited_people(view) and not view["moves"]:
            self._say(company.waiting_for_people(view))

    def _what_next(self, view: Json) -> Iterable[RenderableType]:
        return company.what_next(view, self._me, self._client.url)

    def _try(self, line: str) -> None:
        try:
            if after := self._obey(line, self.view):
                self._wanted = harmless(after)["version"]
        except Unreachable:
            raise
        except (CardshedError, Unclear) as refusal:
            self._say(sentence(harmless(str(refusal)), "red"))
            if is_over(self.view) and not self._prompt.is_live:
                self._prompt.close()

    def _obey(self, line: str, view: Json) -> object:
        """The view afterwards, if the command changed the game."""
        client, id = self._client, self._id
        match words := words_of(line):
            case ["help" | "?"]:
                as_host = [say("terminal-help-host")] if view["host"] == self._me else []
                self._say(*screen.help_for(view), say("terminal-help-company"), *as_host)
            case ["table"]:
                self._show(view)
            case ["hint"]:
                self._say(Text(say("terminal-thinking"), "dim"))
                self._say(*screen.hints(harmless(client.hint(id))["moves"], view))
            case ["say", *_]:
                self._chat("".join(line.split(None, 1)[1:]).strip(), view)
            case ["rematch"]:
                self._rematch = dict(client.rematch(id))
            case ["leave"]:
                return self._leave(view)
            case ["back"] | [] if view["you"] is None and company.reserved_seat(view, self._me) is None:
                return take_seat(client, id)
            case ["hurry"]:
                return client.hurry(id)
            case ["start"] | ["start", "without", "bots"] | ["start", "no", "bots"]:
                return client.start(id, bots=words == ["start"])
            case ["bot", level]:
                return client.seat_bot(id, level)
            case ["remove", *who] if who:
                return self._remove(_seat_meant(who, view), view)
            case ["close"]:
                return client.close_game(id)
            case _ if (answer := screen.look_up(words, view, self._me)) is not None:
                self._say(*answer)
            case _ if not view["moves"]:
                raise Unclear(self._why_no_move(view))
            case _:
                return client.move(id, screen.read_move(words, view))
        return None

    def _why_no_move(self, view: Json) -> str:
        if is_over(view):
            return say("terminal-offer-rematch", asked=flag(view["rematch"]))
        if view["may_hurry"]:
            return f"{screen.waiting(view)} {say('terminal-offer-hurry')}"
        return screen.waiting(view)

    def _chat(self, text: str, view: Json) -> None:
        only_phrases = view["phrases_only"]
        if only_phrases and (phrase := company.phrase_in(text)):
            self._client.say(self._id, phrase=phrase)
        elif text and not only_phrases:
            self._client.say(self._id, text)
        else:
            raise Unclear(company.phrases() if only_phrases else say("terminal-say-what"))

    def _remove(self, number: int, view: Json) -> object:
        """Whoever the host saw there, and not someone who has sat down since."""
        seat = view["seats"][number]
        return self._client.leave(self._id, number, player=(seat["reserved_for"] or seat)["player"])

    def _leave(self, view: Json) -> object:
        seat = company.reserved_seat(view, self._me) if view["you"] is None else view["you"]
        # Under the lock, so that the news of it finds the player already gone.
        with self._news:
            after = None if seat is None or is_over(view) else self._client.leave(self._id, seat)
            self.has_left, self._wanted = True, after["version"] if after else 0
        return after


def _seat_meant(words: list[str], view: Json) -> int:
    """By its number, or by the name of whoever sits there."""
    for number, seat in enumerate(view["seats"]):
        name = seat["reserved_for"]["name"] if seat["reserved_for"] else name_of(view, number)
        if words in ([str(number)], words_of(name)):
            return number
    raise Unclear(say("terminal-no-such-seat", last=len(view["seats"]) - 1))
