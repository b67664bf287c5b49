"""How long work tells the operator that it is getting on."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

Show: TypeAlias = Callable[[str, Iterable[None]], None]
"""Takes a label, and runs the steps."""


def silently(label: str, steps: Iterable[None]) -> None:
    for _ in steps:
        pass
