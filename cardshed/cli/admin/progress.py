"""Showing on a terminal that a long command is getting on. Elsewhere it writes nothing."""

import sys
from collections.abc import Iterable, Iterator
from typing import Self, TypeVar

T = TypeVar("T")


class Progress:
    """A line for the whole command, with a count, and below it one for each phase that has something to do."""

    def __init__(self, label: str, hidden: bool = False) -> None:
        from rich import progress
        from rich.console import Console

        self._lines = progress.Progress(
            progress.SpinnerColumn("line"),
            "{task.description}",
            progress.TimeElapsedColumn(),
            "{task.fields[count]}",
            console=Console(stderr=True),
            refresh_per_second=4,
            redirect_stdout=sys.stdout.isatty(),
            disable=hidden or not sys.stderr.isatty(),
        )
        self._whole = self._lines.add_task(label, total=None, count="")

    def __enter__(self) -> Self:
        self._lines.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._lines.update(self._whole, total=0)
        if not self._lines.disable:  # some releases of rich print an empty line even then
            self._lines.stop()

    def counted(self, items: Iterable[T]) -> Iterator[T]:
        for count, item in enumerate(items, 1):
            self._lines.update(self._whole, count=f"{count:,}")
            yield item

    def show(self, label: str, steps: Iterable[None]) -> None:
        phase, count = self._lines.add_task(f"  {label}", total=None, count=""), 0
        for count, _ in enumerate(steps, 1):
            self._lines.update(phase, count=f"step {count:,}")
        self._lines.update(phase, total=0, count="done", visible=count > 0)
