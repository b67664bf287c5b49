"""Replay files of games played without a server."""

import gzip
import json
import re
from base64 import b64decode

import pytest

from cardshed.service.replays.file import write_replay
from cardshed.service.replays.verify import BadReplay, verify


def bytes_of(game):
    return b"".join(write_replay(game.table.ruleset, game.entries))


def file_of(game):
    return json.loads(bytes_of(game))


def verified(file):
    """Each entry with the table after it."""
    return list(verify(file if isinstance(file, bytes) else json.dumps(file).encode()))


def complaint(file):
    with pytest.raises(BadReplay) as caught:
        verified(file)
    return caught.value


def of_type(file, *types):
    return [event for event in file["events"] if event["type"] in types]


def unpacked(page):
    """The parts of a saved page, by name."""
    parts = re.findall(rb'<script type="application/gzip" id="(\w+)">([^<]*)</script>', page)
    return {name.decode(): json.loads(gzip.decompress(b64decode(text))) for name, text in parts}
