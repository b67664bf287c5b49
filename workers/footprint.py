"""Giving back the memory that only loading the search needed, so that a server fits a small machine."""

import ctypes
import gc
import sys
from pathlib import Path

_MADV_PAGEOUT = 21


def shrink() -> None:
    gc.collect()
    gc.freeze()  # or the collector would write to every object, and no fork could share them
    if sys.platform != "linux":
        return
    # Loading runs 65 MB of the compiler's library, and nothing after it does. A page that is needed comes back.
    for line in Path("/proc/self/maps").read_text(errors="replace").splitlines():
        if line.endswith("libllvmlite.so"):
            start, end = (int(address, 16) for address in line.split()[0].split("-"))
            ctypes.CDLL(None).madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), _MADV_PAGEOUT)
