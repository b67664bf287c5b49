"""The command that starts an entrant: the organiser's wrapper, then the limits, then the entrant's own."""

import os
import site
import subprocess
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from more_itertools import split_before

from cardshed.workers.lab.contest.settings import Limits

_VARIABLES = (
    "PYTHONHASHSEED=0",  # or the order of a set of cards would be a matter of chance
    "PYTHONDONTWRITEBYTECODE=1",
    "PYTHONIOENCODING=utf-8",
    # Each thread takes memory, so with one for each core the limit would depend on the machine.
    "OMP_NUM_THREADS=1",
    "OPENBLAS_NUM_THREADS=1",
)
_CHECK_SECONDS = 120


def wrapped(command: Sequence[str], folder: Path, limits: Limits) -> list[str]:
    """A shell sets the limits inside the wrapper, so they hold whatever that keeps of our environment."""
    # Node and Java reserve far more addresses than they use, so the limit is on data and not on addresses.
    script = (
        f"{{ ulimit -c 0; ulimit -d {limits.memory_mb * 1024}; echo 1000 >/proc/self/oom_score_adj; }} 2>&-; "
        f'export {" ".join(_VARIABLES)}; exec "$@"'
    )
    return [*_filled_in(limits.wrap, folder), "/bin/sh", "-c", script, "sh", *command]


def environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not name.startswith("CARDSHED_")}


def check_wrapper(limits: Limits, with_python: bool) -> None:
    """Raises ValueError if it fails. Otherwise every entrant would be blamed for that."""
    command = [sys.executable, "-P", "-c", "import cardshed.bots, orjson"] if with_python else ["true"]
    with TemporaryDirectory() as folder:
        try:
            done = subprocess.run(
                wrapped(command, Path(folder), limits),
                input=b"",
                capture_output=True,
                cwd=folder,
                env=environment(),
                timeout=_CHECK_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise ValueError(f"it did not end in {_CHECK_SECONDS} seconds") from None
        except OSError as error:
            raise ValueError(f"cannot start {limits.wrap[0]}: {error.strerror}") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip()
        raise ValueError(f"it cannot run {command[0]}, and ends with exit status {done.returncode}.\n{said}")


def _filled_in(wrap: Sequence[str], folder: Path) -> Iterator[str]:
    """An option that holds `{python}` is repeated for each of Python's folders."""
    for option in split_before(wrap, lambda word: word.startswith("-")):
        for python in _python_folders() if any("{python}" in word for word in option) else [""]:
            yield from (word.replace("{python}", python).replace("{folder}", str(folder)) for word in option)


@cache
def _python_folders() -> list[str]:
    """All that `import cardshed` needs. Of a checkout that is only the package, since entrants may lie beside it."""
    package = Path(__file__).parents[3]
    links = [path for path in (package, *package.iterdir()) if path.is_symlink()]
    folders = {Path(sys.prefix), Path(sys.base_prefix), package.parent if package.is_symlink() else package}
    folders |= {link.resolve() for link in links}
    folders |= {Path(path) for path in sys.path if path == site.getusersitepackages()}
    return sorted(str(folder) for folder in folders if folders.isdisjoint(folder.parents))
