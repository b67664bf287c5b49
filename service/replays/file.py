"""The replay file: the events of all finished rounds, with every card shown."""

from collections.abc import Iterable, Iterator
from typing import Any

import orjson

from cardshed.domain.events import Entry, RoundEnded
from cardshed.domain.ruleset import Ruleset
from cardshed.domain.sight import ALL
from cardshed.domain.table.events import SeedRevealed
from cardshed.domain.table.show import show_entry

FORMAT = "cardshed-replay"
FORMAT_VERSION = 1
LAST_EVENTS = (RoundEnded.type, SeedRevealed.type)
"""What follows these in a command belongs to the next round, so a file stops at them."""


def write_replay(ruleset: Ruleset[Any], entries: Iterable[Entry]) -> Iterator[bytes]:
    """The file in pieces, a round at a time and an event a line. A round that has not ended is left out.

    Each entry also yields an empty piece, so that the caller can pause inside a long round.
    """
    head = {"format": FORMAT, "format_version": FORMAT_VERSION, "game": ruleset.name}
    yield orjson.dumps(head)[:-1] + b',"events":[\n'
    held_back: list[bytes] = []
    separator = b""
    for entry in entries:
        yield b""
        for event in show_entry(ruleset, entry, ALL):
            held_back.append(orjson.dumps(event))
            if event["type"] in LAST_EVENTS:
                yield separator + b",\n".join(held_back)
                held_back, separator = [], b",\n"
    yield b"\n]}\n"
