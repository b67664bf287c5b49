"""Verifying a replay file for the API, without holding up its other requests.

A small file is verified in slices. A large one goes to a child process of low priority, which runs this
module: parsing it cannot be cut in slices, and the memory goes back to the system afterwards.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace

from cardshed.domain.moves import Json
from cardshed.service.games.store.codec import encode
from cardshed.service.limits import Caller
from cardshed.service.limits.shares import Shares
from cardshed.service.replays.verify import BadReplay, Finding, verify

SMALL_FILE = 256 * 2**10


def verify_file(shares: Shares, caller: Caller, file: bytes, id: str, setup: Json) -> Finding:
    """`setup` holds what to change in the game's first event."""
    if len(file) <= SMALL_FILE:
        return _finding(shares.in_turns(caller, _entries(file, id, setup)))
    command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
    with shares.child_process.turn(caller), subprocess.Popen(command, stdin=pipe, stdout=pipe) as child:
        assert child.stdin
        pickle.dump((file, id, setup), child.stdin)  # straight into the pipe, without a copy of the file
        output, _ = child.communicate()
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, command)
    return Finding(*pickle.loads(output))


def _entries(file: bytes, id: str, setup: Json) -> Iterator[tuple[int, bytes]]:
    for entry, _ in verify(file, id):
        if setup:
            entry, setup = entry._replace(events=(replace(entry.events[0], **setup), *entry.events[1:])), {}  # type: ignore[type-var]
        yield entry.version, encode(entry)


def _finding(entries: Iterator[tuple[int, bytes]]) -> Finding:
    try:
        return Finding(list(entries))
    except BadReplay as bad:
        return Finding([], bad.message, bad.event)


if __name__ == "__main__":
    os.nice(19)
    gc.disable()
    pickle.dump(tuple(_finding(_entries(*pickle.load(sys.stdin.buffer)))), sys.stdout.buffer)
