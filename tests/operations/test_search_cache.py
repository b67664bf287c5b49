"""A damaged cache of compiled code mends itself. Each test damages a cache of its own."""

import os
import shutil
import subprocess
import sys

import pytest

from cardshed.workers.bots import search
from cardshed.workers.bots.search import cache

DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeros": lambda data: bytes(len(data)),
    "a hole": lambda data: data[: len(data) // 3] + bytes(64) + data[len(data) // 3 + 64 :],
}


def double(number):
    return 2 * number


def test_only_damaged_files_are_dropped_and_numba_then_compiles_again(tmp_path, monkeypatch):
    import numba

    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))

    def is_found():
        compiled = numba.njit(cache=True)(double)
        assert compiled(21) == 42
        return bool(compiled.stats.cache_hits)

    assert not is_found()
    whole = {file: file.read_bytes() for file in tmp_path.rglob("*.nb?")}
    assert sorted(file.suffix for file in whole) == [".nbc", ".nbi"]

    def left_after(file, damage, has_checksums):
        for one, data in whole.items():
            one.write_bytes(data)
        if has_checksums:
            cache.note_checksums(tmp_path)
        file.write_bytes(damage(whole[file]))
        cache.drop_damaged(tmp_path)
        return set(tmp_path.rglob("*.nb?"))

    for has_checksums in (False, True):
        for file in whole:
            assert left_after(file, bytes, has_checksums) == set(whole)
            for name in ("empty", "cut short", "zeros"):
                assert left_after(file, DAMAGE[name], has_checksums) == set(whole) - {file}, name
    code = next(file for file in whole if file.suffix == ".nbc")
    assert code not in left_after(code, lambda data: data.replace(b"double", b"triple"), has_checksums=True)
    assert [is_found(), is_found()] == [False, True]


@pytest.mark.long
@pytest.mark.timeout(1_200)
def test_the_search_loads_after_a_power_cut_has_damaged_its_cache(tmp_path):
    search.prepare()
    from cardshed.workers.bots.search.compiler import cache_folder

    own = shutil.copytree(cache_folder(), tmp_path / cache_folder().name)
    for file in own.rglob("*solve*.nbi"):
        file.write_bytes(b"")
    holed = {file: DAMAGE["a hole"](file.read_bytes()) for file in own.rglob("*rate*.nbc")}
    for file, data in holed.items():
        file.write_bytes(data)
    code = "from cardshed.workers.bots import search; search.prepare()"
    subprocess.run(
        [sys.executable, "-c", code], env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}, check=True
    )
    assert holed
    assert not any(file.exists() and file.read_bytes() == data for file, data in holed.items())
