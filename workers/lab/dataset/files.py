"""The two kinds of file: lines of the API's JSON, and the environment's arrays."""

import gzip
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import orjson

from cardshed.domain.moves import Json

_COLUMNS = {"round": "i4", "seat": "i1", "bot": "U", "place": "i1", "points": "i2"}
_SOURCE_COLUMNS = {"replay": "U", "player": "U"}
"""For decisions from replay files."""
_LINES = ("", ".jsonl", ".ndjson")
"""No ending names no other format, and is what a pipe such as /dev/stdout has."""


def check_name(path: Path) -> None:
    """Raises ValueError if the name promises a format that is not written."""
    unpacked = Path(path.name.lower().removesuffix(".gz"))
    if not holds_arrays(path) and unpacked.suffix not in _LINES:
        raise ValueError(
            f"{path.name!r} names a format that cannot be written; use .npz, .jsonl or .jsonl.gz"
        )


def holds_arrays(path: Path) -> bool:
    return path.suffix.lower() == ".npz"


def write(decisions: Iterable[Json], path: Path, game: str) -> int:
    """Write the kind of file that the name asks for, and return how many decisions it holds."""
    with _whole_or_not_at_all(path) as file:
        if holds_arrays(path):
            return _write_arrays(decisions, file, game)
        if path.suffix.lower() != ".gz":
            return _write_lines(decisions, file)
        with gzip.GzipFile("", "wb", 4, file, mtime=0) as packed:
            return _write_lines(decisions, packed)


@contextmanager
def _whole_or_not_at_all(path: Path) -> Iterator[BinaryIO]:
    """A run that fails leaves an older file as it was. A pipe or a device is written as it is."""
    if path.exists() and not path.is_file():
        with path.open("wb") as file:
            yield file
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.partial")
    try:
        with partial.open("wb") as file:
            yield file
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _write_lines(decisions: Iterable[Json], file: BinaryIO | gzip.GzipFile) -> int:
    count = 0
    for decision in decisions:
        file.write(orjson.dumps(decision, option=orjson.OPT_APPEND_NEWLINE))
        count += 1
    return count


def _write_arrays(decisions: Iterable[Json], file: BinaryIO, game: str) -> int:
    import numpy as np

    from cardshed.workers.lab.env import policies
    from cardshed.workers.lab.env.encoding import encoding

    encoded = encoding(game)
    observations, masks, actions = bytearray(), bytearray(), []
    kinds = _COLUMNS | _SOURCE_COLUMNS
    columns: dict[str, list[Any]] = {name: [] for name in _COLUMNS}
    for made in decisions:
        observation, mask, _ = policies.decision(made["view"], made["events"])
        # The environment has no action for a swap that changes nothing, or that takes an earlier one back.
        if mask[action := policies.action_of(made["view"], made["move"])]:
            observations += observation.tobytes()
            masks += mask.tobytes()
            actions.append(action)
            for name in filter(made.__contains__, kinds):
                columns.setdefault(name, []).append(made[name])
    arrays: dict[str, Any] = {
        "observation": np.frombuffer(observations, np.int8).reshape(-1, encoded.size),
        "mask": np.frombuffer(masks, np.bool_).reshape(-1, len(encoded.actions)),
        "action": np.array(actions, np.int16),
        **{name: np.array(values, kinds[name]) for name, values in columns.items()},
    }
    np.savez_compressed(file, **arrays)
    return len(actions)
