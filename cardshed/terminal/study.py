"""Stepping through a replay file."""

import re
from bisect import bisect_right

import click
from rich.console import Console, Group, RenderableType
from rich.text import Text

from cardshed.domain.sight import ALL, SPECTATOR, Sight
from cardshed.domain.table.show import show_entry
from cardshed.domain.table.view import public_view
from cardshed.service.replays.verify import verify
from cardshed.terminal.board import board
from cardshed.terminal.narration import tell
from cardshed.terminal.text import harmless
from cardshed.terminal.words import say

# Arrows as terminals send them in either of their modes, and as Windows does.
_ARROWS = {
    prefix + code: letter
    for prefix, codes in (("\x1b[", "ABCDHF"), ("\x1bO", "ABCDHF"), ("\xe0", "HPMKGO"))
    for code, letter in zip(codes, "kjlhgG", strict=True)
}
_KEY = re.compile(r"\x1b[\[O].|\xe0.|.", re.DOTALL)
_STEPS_TOLD = 6


class Study:
    """A place in a verified file, and whose cards are shown."""

    def __init__(self, file: bytes) -> None:
        self._steps = list(verify(file))
        self.entries = [entry for entry, _ in self._steps]
        self.game = self._steps[0][1].setup.game
        self.seats = max(len(table.seats) for _, table in self._steps if table.number)
        self.sight: Sight = ALL
        numbers = [table.number for _, table in self._steps]
        self._deals = [numbers.index(number) for number in range(1, numbers[-1] + 1)]
        self._step = self._deals[0]

    def go_to(self, version: int) -> None:
        self._step = max(0, bisect_right(self._steps, version, key=lambda step: step[0].version) - 1)

    def press(self, key: str) -> None:
        last = len(self._steps) - 1
        match _ARROWS.get(key, key):
            case "l" | " " | "\r" | "\n":
                self._step = min(self._step + 1, last)
            case "h" | "\x7f":
                self._step = max(self._step - 1, 0)
            case "j":
                self._step = min((deal for deal in self._deals if deal > self._step), default=last)
            case "k":
                self._step = max((deal for deal in self._deals if deal < self._step), default=self._step)
            case "g":
                self._step = self._deals[0]
            case "G":
                self._step = last
            case "a":
                self.sight = ALL
            case "n":
                self.sight = SPECTATOR
            case seat if seat in map(str, range(self.seats)):
                self.sight = int(seat)

    def page(self) -> Group:
        table = self._steps[self._step][1]
        steps = range(max(0, self._step - _STEPS_TOLD + 1), self._step + 1)
        place = say("terminal-replay-version", version=table.version, last=self._steps[-1][1].version)
        lines = [line for step in steps for line in self._told(step)]
        return Group(
            Text(say("terminal-replay-keys", last=self.seats - 1), "dim"),
            place,
            self._board(self._step),
            *lines,
        )

    def browse(self, console: Console) -> None:
        with console.screen() as screen:
            while True:
                screen.update(self.page())
                keys = click.getchar()
                # A key that is held down can arrive several times in one read.
                for key in _KEY.findall(keys):
                    if key == "q":
                        return
                    self.press(key)

    def print(self, console: Console) -> None:
        """From here to the end, with the table at the start, at each deal and at the finish."""
        last = len(self._steps) - 1
        for step in range(self._step, last + 1):
            for line in self._told(step):
                console.print(line)
            if step in (self._step, *self._deals, last):
                console.print(self._board(step))

    def _board(self, step: int) -> RenderableType:
        return board(harmless(public_view(self._steps[step][1], self.sight)))

    def _told(self, step: int) -> list[Text]:
        entry, table = self._steps[step]
        events = show_entry(table.ruleset, entry, self.sight)
        before = public_view(self._steps[step - 1][1]) if step else None
        return tell(*harmless([events, public_view(table), before]))
