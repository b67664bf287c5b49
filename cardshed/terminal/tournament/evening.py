"""An entrant or the organiser through a whole tournament.

A thread follows the tournament and opens each table, while the main one reads what they type.
"""

from threading import Thread

from rich.console import Console
from rich.text import Text

from cardshed.client import ApiError, CardshedError, Client, Json, Unreachable
from cardshed.terminal.deadlines import is_slow
from cardshed.terminal.faces import face_of
from cardshed.terminal.prompt import Prompt, words_of
from cardshed.terminal.screen import is_over
from cardshed.terminal.text import harmless
from cardshed.terminal.tournament import describe, news, organising
from cardshed.terminal.tournament.table import TournamentTable
from cardshed.terminal.typed import Unclear
from cardshed.terminal.words import flag, say

_SECONDS_FOR_LAST_MOVES = 5
_BELL_AFTER_SECONDS = 10


class Evening:
    def __init__(self, client: Client, me: str, view: Json, console: Console, plays: bool = True) -> None:
        """Unless the player `plays`, they are brought to no table."""
        self.view: Json = harmless(view)
        self._client, self._me, self._id, self._plays = client, me, view["id"], plays
        self._organises = view["organiser"] == me
        self._console, self._prompt = console, Prompt(console)
        self._say = self._prompt.say
        self._table: TournamentTable | None = None
        self._is_done = is_over(view)
        self._failure: Exception | None = None
        self._warned: list[str] | None = None
        """The command that is obeyed if it is typed again now."""

    def run(self) -> None:
        """Until the player stops, is removed, or it is all over."""
        try:
            self._say(*news.on_arrival(self.view, self._organises))
            if not self._is_done:
                self._say(Text(say("terminal-type-help"), "dim"))
                self._go_to_table(self.view)
                Thread(target=self._follow, daemon=True).start()
            while (line := self._read()) is not None and not self._is_done:
                self._try(line)
        finally:
            self._prompt.close()
            self._leave_table(0)
        if self._failure:
            raise self._failure

    def _read(self) -> str | None:
        if table := self._table:
            table.await_a_say()
        return None if self._is_done else self._prompt.read()

    def _follow(self) -> None:
        try:
            for view in self._client.tournament_stream(self._id):
                if self._prompt.is_closed or not self._update(harmless(view)):
                    break
        except Exception as error:
            self._finish(error)
        else:
            self._finish()

    def _finish(self, failure: Exception | None = None) -> None:
        if not (self._is_done or self._prompt.is_closed):
            self._failure, self._is_done = failure, True
            self._leave_table(0)
            self._prompt.nudge()

    def _update(self, view: Json) -> bool:
        """Whether there is more to come."""
        before, is_removed = self.view, news.is_removed(self.view, view)
        moves_on = view["your_game"] != before["your_game"]
        if moves_on:
            self._leave_table(0 if is_removed else _SECONDS_FOR_LAST_MOVES)
        if view["stage"] != before["stage"]:
            self._warned = None  # it was about the stage before
        self.view = view
        self._say(*news.since(before, view, self._organises))
        if moves_on:
            self._go_to_table(view)
        return not is_removed

    def _go_to_table(self, view: Json) -> None:
        if not (view["your_game"] and self._plays):
            return
        self._say(news.own_table(view))
        self._prompt.ring_if_idle(_BELL_AFTER_SECONDS)
        try:
            game = dict(self._client.view(view["your_game"]))
        except ApiError as refusal:
            self._table_failed(refusal)
            return
        table = TournamentTable(self._client, self._me, game, self._console, self._prompt, self._table_failed)
        self._table = table
        table.begin()

    def _leave_table(self, patience: float) -> None:
        if table := self._table:
            table.end(patience)
        self._table = None

    def _table_failed(self, failure: Exception) -> None:
        """The server ends a table that cannot be read, and the tournament goes on."""
        if isinstance(failure, ApiError):
            self._say(Text(harmless(str(failure)), "red"))
        else:
            self._finish(failure)

    def _try(self, line: str) -> None:
        words, table = words_of(line), self._table
        table = table if table and not is_over(table.view) else None
        warned, self._warned = self._warned, None
        try:
            if words != warned and (warning := self._warning(words, table)):
                self._warned = words
                self._say(Text(warning, "yellow"))
            elif not self._obey_organiser(words, line):
                self._obey(words, line, table)
        except Unreachable:
            raise
        except (CardshedError, Unclear) as refusal:
            self._say(Text(harmless(str(refusal)), "red"))

    def _warning(self, words: list[str], table: TournamentTable | None) -> str | None:
        match words:
            case ["leave"] if table and table.has_seat:
                return say("terminal-tournament-warn-leave")
            case ["close"] if self._organises:
                return f"{say('terminal-tournament-warn-close')} {say('terminal-tournament-again', typed='close')}"
            case ["cut", "short"] if self._organises:
                return f"{say('terminal-tournament-warn-cut')} {say('terminal-tournament-again', typed='cut short')}"
        return None

    def _obey_organiser(self, words: list[str], line: str) -> bool:
        """Whether it was an organiser's command. The server refuses anyone else."""
        client, id, rest = self._client, self._id, "".join(line.split(None, 1)[1:]).strip()
        match words:
            case ["start"]:
                client.start_stage(id)
            case ["cut", "short"]:
                client.start_stage(id, cut_short=True, stage=self.view["stage"])
            case ["close"]:
                client.close_tournament(id)
            case ["announce", _, *_]:
                client.announce(id, rest)
            case ["remove", _, *_]:
                self._say(*organising.remove(client, id, rest, self._me))
            case ["bot" | "bots", _, *_]:
                view = organising.add_bots(client, id, " ".join(words[1:]).replace(",", " ").split())
                if view["your_game"]:  # anywhere else, the news tells of it
                    self._say(describe.count(view))
            case ["announce" | "remove" | "bot" | "bots" | "cut"] if self._organises:
                self._say(say("terminal-tournament-help-organiser"))
            case _:
                return False
        return True

    def _obey(self, words: list[str], line: str, table: TournamentTable | None) -> None:
        client, id, view = self._client, self._id, self.view
        match words:
            case ["help" | "?"]:
                self._help(table)
            case ["standings"]:
                self._say(describe.leaders(view))
            case ["tables"]:
                games = client.tournament_games(id, stage=view["stage"]) if view["stage"] else iter(())
                self._say(*describe.tables(map(harmless, games), client.url))
            case ["link"]:
                self._say(*describe.invitation(view, client.url))
            case ["pause"] if self._plays:
                client.withdraw(id)
            case ["back"] if self._plays:
                client.enter(id)
            case [] if table and not table.has_seat:
                client.enter(id)
            case ["rematch" | "hurry" | "hint"]:
                raise Unclear(say("terminal-tournament-not-here", typed=words[0]))
            case _ if table:
                table.obey(line)
            case []:
                self._say(*news.situation(view, self._organises))
            case _:
                raise Unclear(say("terminal-tournament-no-table", organises=flag(self._organises)))

    def _help(self, table: TournamentTable | None) -> None:
        if table:
            self._say(face_of(table.view["game"]).help(), say("terminal-tournament-help-table"))
        self._say(say("terminal-tournament-help"))
        if self._plays:
            self._say(say("terminal-tournament-help-entrant", slow=flag(is_slow(self.view))))
        if self._organises:
            self._say(say("terminal-tournament-help-organiser"))
