"""One language's messages. Each is parsed when it is first wanted, since all would double a command's time."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

_ID = re.compile(r"-?[a-zA-Z][\w-]*")
_START_OF_ENTRY = re.compile(rf"^(?=({_ID.pattern}) *=)", re.MULTILINE)


class LazyBundle:
    def __init__(self, language: str, files: Iterable[Path]) -> None:
        # Without isolation marks, which programs and terminals would take for part of the text.
        self._bundle = FluentBundle([language], use_isolating=False)
        self._texts: dict[str, str] = {}
        for file in files:
            _, *parts = _START_OF_ENTRY.split(file.read_text("utf-8"))
            for id, text in zip(parts[::2], parts[1::2], strict=True):
                self._texts.setdefault(id, text)
        self._parsed: set[str] = set()

    def has(self, id: str) -> bool:
        self._parse(id)
        return self._bundle.has_message(id)

    def sentence(self, id: str, params: dict[str, Any]) -> str:
        self._parse(id)
        pattern = self._bundle.get_message(id).value
        assert pattern
        return str(self._bundle.format_pattern(pattern, params)[0])

    def _parse(self, id: str) -> None:
        """With every entry that its text names, as it may refer to them."""
        if id in self._parsed or id not in self._texts:
            return
        wanted = [id]
        for one in wanted:
            wanted += (self._texts.keys() & _ID.findall(self._texts[one])) - {*wanted}
        self._bundle.add_resource(FluentResource("\n".join(self._texts[one] for one in wanted)))
        self._parsed.update(wanted)
