"""How many cores this process can really use."""

import os
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from pathlib import Path


def usable_cores(root: Path = Path("/")) -> int:
    """The machine's, less what CPU affinity and a container's quota take away."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min([allowed, *map(ceil, _quotas(root))])


def _quotas(root: Path) -> Iterator[float]:
    """Those of this process's control group and of each above it, in cores."""
    for folder in _control_groups(root):
        for files in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):  # cgroup v2, then v1
            with suppress(OSError, ValueError):  # no quota is written as "max" or -1
                quota, period = map(int, " ".join((folder / file).read_text() for file in files).split())
                if quota > 0:
                    yield quota / period


def _control_groups(root: Path) -> Iterator[Path]:
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, path = line.split(":", 2)
            if not controllers or "cpu" in controllers.split(","):
                group = Path(path.lstrip("/"))
                yield from (root / "sys/fs/cgroup" / controllers / above for above in (group, *group.parents))
