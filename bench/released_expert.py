"""The `expert` of another checkout as an `exec:` bot: `python released_expert.py FOLDER`.

That checkout's packages have the same names as ours, so it gets a process and a cache of its own.
"""

import os
import sys
from importlib import import_module
from pathlib import Path
from zlib import crc32

import orjson


def main(folder: str) -> None:
    sys.path[0] = folder
    os.environ["NUMBA_CACHE_DIR"] = str(Path(folder, "compiled"))
    # Commit 8995697 imports its layers from the top level.
    is_nested = Path(folder, "workers/bots/search").is_dir()
    bots = import_module("cardshed.workers.bots" if is_nested else "workers.bots")
    assert Path(bots.__file__).is_relative_to(folder)
    bots.search.prepare()
    for line in sys.stdin.buffer:
        asked = orjson.loads(line)
        # With a seed it thinks for its whole budget, however busy the machine is.
        seed = crc32(repr((asked["view"]["moves"], len(asked["events"]))).encode())
        move = bots.choose("expert", asked["view"], asked["events"], seed=seed)
        print(orjson.dumps(move).decode(), flush=True)


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]))
