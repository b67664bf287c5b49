"""A backup's file: JSON lines, which are compressed with gzip if its name says so."""

import gzip
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import BinaryIO

import click

_GZIP = b"\x1f\x8b"
_OTHER_STARTS = {b"BZh": "bzip2", b"\xfd7zXZ": "xz", b"\x28\xb5\x2f\xfd": "zstd", b"PK\x03\x04": "zip"}
_OTHER_SUFFIXES = {
    *(".7z", ".br", ".bz", ".bz2", ".gzip", ".lz", ".lz4", ".lzma", ".lzo", ".xz", ".z", ".zst", ".zstd"),
    *(".rar", ".tar", ".tbz2", ".tgz", ".txz", ".zip"),
    *(".age", ".asc", ".enc", ".gpg", ".pgp"),
    *(".aof", ".csv", ".db", ".parquet", ".rdb", ".sql", ".sqlite", ".sqlite3", ".xml", ".yaml", ".yml"),
}
"""Names that promise another format. Any other, such as one that ends with a date, gets JSON lines."""


def check_name(ctx: click.Context, param: click.Parameter, file: str) -> str:
    if (suffix := Path(file.lower().removesuffix(".gz")).suffix) in _OTHER_SUFFIXES:
        raise click.BadParameter(
            f"a backup is not a {suffix} file. Name it NAME.jsonl or NAME.jsonl.gz, "
            "or leave the name out and pipe it to another program."
        )
    if file != "-" and os.path.exists(file) and not os.path.isfile(file):
        raise click.BadParameter(
            f"{file} is a pipe or a device, which the backup would replace. "
            "Leave the name out, and the backup goes to standard output."
        )
    return file


def write(file: str, lines: Iterable[bytes]) -> None:
    """The last good backup stays in place until this one is whole and on disk."""
    target = os.path.realpath(file)  # a link stays a link
    part = Path(f"{target}.part")
    part.unlink(missing_ok=True)  # or it would keep its permissions
    try:
        with open(part, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as raw:
            is_gzip = file.lower().endswith(".gz")
            with gzip.GzipFile("", "wb", 6, raw) if is_gzip else nullcontext(raw) as out:
                out.writelines(lines)
            raw.flush()
            os.fsync(raw.fileno())
        part.replace(target)
    finally:
        part.unlink(missing_ok=True)


def read(file: BinaryIO) -> Iterator[bytes]:
    """It goes by the first bytes, since a pipe has no name and an earlier release compressed nothing."""
    start = file.read(5)
    for mark, program in _OTHER_STARTS.items():
        if start.startswith(mark):
            raise click.ClickException(f"This file is compressed with {program}: unpack it first.")
    if not start.startswith(_GZIP):
        yield from chain((start + file.readline()).splitlines(keepends=True), file)
        return
    # The last line says that the backup is whole, so it is held back until gzip has compared its checksum.
    held = b""
    try:
        with gzip.open(_Rejoined(start, file)) as unpacked:  # type: ignore[call-overload]
            for line in unpacked:
                if held:
                    yield held
                held = line
        yield held
    except EOFError:
        return
    except (gzip.BadGzipFile, zlib.error):
        yield b"damaged"


class _Rejoined:
    """A file whose first bytes have been read. A pipe cannot go back to them."""

    def __init__(self, start: bytes, rest: BinaryIO) -> None:
        self._start, self._rest = start, rest

    def read(self, size: int) -> bytes:
        start, self._start = self._start[:size], self._start[size:]
        return start + self._rest.read(size - len(start))
