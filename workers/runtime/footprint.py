"""Giving back the memory that only loading the search needed, so that a server fits a small machine."""

import ctypes
import gc
import mmap
import re
import sys
from pathlib import Path

_AS_IN_ITS_FILE = re.compile(r"(\w+)-(\w+) r-.p .*\.so\b.*\n(?:.*\n)*Anonymous: +0 kB\n(?:.*\n)*Swap: +0 kB")
"""A read-only part of a library, of which no page has ever been changed."""


def shrink() -> None:
    gc.collect()
    gc.freeze()  # or the collector would write to every object, and no fork could share them
    if sys.platform != "linux":
        return
    libc = ctypes.CDLL(None)
    # Loading runs 75 MB of library code that is seldom run again. A page that is needed comes back.
    for mapping in re.split(r"\n(?=[0-9a-f]+-)", Path("/proc/self/smaps").read_text(errors="replace")):
        if found := _AS_IN_ITS_FILE.match(mapping):
            start, end = (int(address, 16) for address in found.groups())
            libc.madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), mmap.MADV_DONTNEED)
