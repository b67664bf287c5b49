"""Decisions from replay files, which anyone may have written."""

from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path

import orjson

from cardshed.domain.moves import Json
from cardshed.domain.sight import ALL
from cardshed.domain.table.played import PlayedRound, rounds_in
from cardshed.domain.table.show import show_round
from cardshed.service.replays.verify import BadReplay, verify
from cardshed.service.words import word
from cardshed.workers.lab.dataset.decisions import decision


def files_in(paths: Iterable[Path]) -> list[Path]:
    """A folder stands for the .json files in and below it, but for hidden ones such as macOS adds."""

    def inside(folder: Path) -> list[Path]:
        found = (file for file in folder.rglob("*.[jJ][sS][oO][nN]") if not file.is_dir())
        return sorted(file for file in found if not any(p[0] == "." for p in file.relative_to(folder).parts))

    return [file for path in paths for file in (inside(path) if path.is_dir() else [path])]


def read_rounds(file: Path) -> list[PlayedRound]:
    """All of the file is verified first. Raises ValueError, with a sentence for the user."""
    try:
        return list(rounds_in(verify(file.read_bytes())))
    except BadReplay as bad:
        raise ValueError(word(bad.message)) from None
    except OSError as error:
        raise ValueError(error.strerror) from None


class Harvest:
    """Numbers the rounds that it is given, and counts what it leaves out, by the reason."""

    def __init__(self, with_events: bool) -> None:
        self.left_out: Counter[str] = Counter()
        self._with_events, self._number = with_events, 0
        self._taken: set[bytes] = set()

    def decisions(self, round: PlayedRound, file: str) -> Iterator[Json]:
        # A game that is saved again later holds its earlier rounds again. What follows a round's end may differ.
        digest = sha256(orjson.dumps(show_round(round.dealt.ruleset, round.entries[:-1], ALL))).digest()
        if not (moves := list(round.moves())):
            return
        if digest in self._taken:
            self.left_out["Rounds left out, since an earlier file has them too"] += 1
            return
        self._taken.add(digest)
        last = moves[-1].before
        if last.setup.quitting_forfeits and any(last.dealt_to(n).forfeited for n in range(len(last.seats))):
            self.left_out["Rounds left out, since a forfeit and not the cards settled their places"] += 1
            return
        self._number += 1
        for move in moves:
            if (mover := move.mover)["stand_in"]:
                self.left_out["Moves left out, since a bot made them for someone who was late or gone"] += 1
            else:
                source = {"round": self._number, "replay": file, "player": mover["player"] or ""}
                yield source | decision(round, move, self._with_events)
