"""Keeping damaged files out of numba's cache. numba syncs none of them, and trusts whatever it finds."""

import os
import pickletools
from contextlib import suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path


def drop_damaged(folder: Path) -> None:
    """numba compiles again what it does not find."""
    for file in list(folder.rglob("*.nb[ic]")):
        if not _is_whole(file):
            with suppress(OSError):
                file.unlink(missing_ok=True)
                _checksum_file(file).unlink(missing_ok=True)


def note_checksums(folder: Path) -> None:
    """Only of the machine code, since an index changes whenever a function is compiled for other types."""
    for file in list(folder.rglob("*.nbc")):
        with suppress(OSError):
            checksum, noted = _checksum(file.read_bytes()), _checksum_file(file)
            if not noted.exists() or noted.read_bytes() != checksum:
                draft = noted.with_suffix(f".{os.getpid()}")
                draft.write_bytes(checksum)
                draft.replace(noted)


def _is_whole(file: Path) -> bool:
    try:
        data, noted = file.read_bytes(), _checksum_file(file)
        if noted.exists():
            return noted.read_bytes() == _checksum(data)
        stream = BytesIO(data)
        for _ in range(2 if file.suffix == ".nbi" else 1):  # an index is two pickles, and code is one
            list(pickletools.genops(stream))
    except (OSError, ValueError, OverflowError, MemoryError):
        return False
    return True


def _checksum(data: bytes) -> bytes:
    return sha256(data).hexdigest().encode()


def _checksum_file(file: Path) -> Path:
    return file.with_name(f"{file.name}.sha256")
