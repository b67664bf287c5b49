"""Giving back the memory that only loading the search needed, so that a server fits a small machine."""

import ctypes
import gc
import mmap
import re
import sys
from pathlib import Path


def shrink() -> None:
    gc.collect()
    gc.freeze()  # or the collector would write to every object, and no fork could share them
    if sys.platform != "linux":
        return
    libc = ctypes.CDLL(None)
    # Loading runs 65 MB of the compiler's library, and nothing after it does. A page that is needed comes back.
    for mapping in re.split(r"\n(?=[0-9a-f]+-)", Path("/proc/self/smaps").read_text(errors="replace")):
        # Only what is just as in the file may be dropped.
        if "libllvmlite.so\n" in mapping and re.search(r"Anonymous: +0 kB\n(.*\n)*Swap: +0 kB", mapping):
            start, end = (int(address, 16) for address in mapping.split()[0].split("-"))
            libc.madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), mmap.MADV_DONTNEED)
