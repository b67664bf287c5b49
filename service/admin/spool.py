"""Pages that are read more than once, and may be too many for memory."""

import pickle
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from typing import Any

_MAX_BYTES_IN_MEMORY = 8 * 2**20


class Spool:
    """Add all the pages first, and then read them, one reader at a time."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(_MAX_BYTES_IN_MEMORY)  # noqa: SIM115
        self._pages = 0

    def add(self, page: Any) -> None:
        pickle.dump(page, self._file)
        self._pages += 1

    def __iter__(self) -> Iterator[Any]:
        self._file.seek(0)
        for _ in range(self._pages):
            yield pickle.load(self._file)

    def close(self) -> None:
        self._file.close()
