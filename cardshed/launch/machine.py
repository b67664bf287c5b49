"""How many cores and how much memory this process can really use."""

import os
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from pathlib import Path


def usable_cores(root: Path = Path("/")) -> int:
    """The machine's, less what CPU affinity and a container's quota take away."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min([allowed, *map(ceil, _quotas(root))])


def usable_memory(root: Path = Path("/")) -> int:
    """The machine's bytes, or the least that this process's control group and those above it allow."""
    limits = [os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")]
    for folder in _control_groups(root, "memory"):
        for file in ("memory.max", "memory.high", "memory.limit_in_bytes"):  # cgroup v2 twice, then v1
            with suppress(OSError, ValueError):  # no limit is written as "max"
                limits.append(int((folder / file).read_text()))
    return min(limits)


def _quotas(root: Path) -> Iterator[float]:
    """Those of this process's control group and of each above it, in cores."""
    for folder in _control_groups(root, "cpu"):
        for files in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):  # cgroup v2, then v1
            with suppress(OSError, ValueError):  # no quota is written as "max" or -1
                quota, period = map(int, " ".join((folder / file).read_text() for file in files).split())
                if quota > 0:
                    yield quota / period


def _control_groups(root: Path, controller: str) -> Iterator[Path]:
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, path = line.split(":", 2)
            if not controllers or controller in controllers.split(","):
                group = Path(path.lstrip("/"))
                yield from (root / "sys/fs/cgroup" / controllers / above for above in (group, *group.parents))
