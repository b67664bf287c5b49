"""Why a store failed, in terms that an operator can act on."""

import shutil
from contextlib import suppress

from redis import exceptions


class DatabaseDown(Exception):
    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


UNAVAILABLE = (exceptions.RedisError, exceptions.RedisClusterException, DatabaseDown)
DISK_FULL = "store-disk-full"
LOCKED, MISSING = "database-locked", "database-missing"
UNREACHABLE, SLOW = "database-unreachable", "database-slow"
DAMAGED, FORBIDDEN, CANNOT_WRITE = "database-damaged", "database-forbidden", "database-cannot-write"
CROWDED, NOT_PAIRED = "database-crowded", "database-not-paired"
REFUSED = "store-failed"
"""Redis works, and took exception to the command itself."""
_FULL_BELOW = 2**20


def cause_of(error: BaseException, data_dir: str | None = None) -> str:
    """The id of a sentence in the catalogue. It quotes nothing of the error, so it is safe to log and to send."""
    if isinstance(error, DatabaseDown):
        return error.cause
    text = str(error)
    # A Redis that syncs every write exits when the disk is full, so its own folder is looked at too.
    if "No space left" in text or "quota exceeded" in text or (data_dir and is_disk_full(data_dir)):
        return DISK_FULL
    if isinstance(error, exceptions.OutOfMemoryError) or "OOM command not allowed" in text:
        return "store-private-memory-full" if data_dir else "store-memory-full"
    if "MISCONF" in text:
        return "store-cannot-write"
    if "NOREPLICAS" in text:
        return "store-no-replicas"
    if (
        isinstance(error, exceptions.AuthenticationError | exceptions.NoPermissionError)
        or "can't run" in text
    ):
        return "store-forbidden"
    if isinstance(error, exceptions.ReadOnlyError) or "READONLY" in text:
        return "store-read-only"
    if isinstance(error, exceptions.BusyLoadingError):
        return "store-loading"
    if isinstance(error, exceptions.ClusterError):
        return "store-cluster-changing"
    if isinstance(error, exceptions.TimeoutError):
        return "store-slow"
    if isinstance(error, exceptions.ConnectionError | exceptions.RedisClusterException):
        return "store-unreachable"
    return REFUSED


def is_disk_full(folder: str) -> bool:
    with suppress(OSError):
        return shutil.disk_usage(folder).free < _FULL_BELOW
    return False
