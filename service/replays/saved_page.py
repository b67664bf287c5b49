"""One page that holds a replay and the browser page's viewer, and needs no server.

Its parts are gzipped and written in base64. That makes the page a third of the size, and leaves no name in its markup.
`cardshed/web/js/unpack.js` opens them.
"""

import html
import posixpath
import re
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import cache, partial
from pathlib import Path
from string import Template

import orjson

from cardshed.domain.events import Entry
from cardshed.domain.moves import Json
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.evolve import evolve, table_before
from cardshed.domain.table.view import public_view
from cardshed.service import page_files
from cardshed.service.games.offer import described
from cardshed.service.page_files import WEB
from cardshed.service.replays.file import write_replay
from cardshed.service.words import ENGLISH, LANGUAGES, say
from cardshed.service.words.page import words_for_page

_HEAD = Path(__file__).with_suffix(".html")
_MAIN = "web/js/saved.js"
_IMPORT = re.compile(r'(?<=from ")\.\.?/[^"]+|(?<=import\(")\.\.?/[^"]+')
_GZIP = 16 + zlib.MAX_WBITS


def can_draw(game: str) -> bool:
    """A game from another package has no drawing."""
    return (WEB / "js" / "games" / game).is_dir()


def saved_page(entries: Iterable[Entry], position: Json, language: str) -> Iterator[bytes]:
    """The page in pieces, many of them empty so that the caller can pause.

    `entries` are those of a verified file, so the page cannot hold more than that does. `position` may have `at`,
    `seat` and `cards`. `language` is for readers whose own the page lacks.
    """
    kept, table = [], None
    for entry in entries:
        kept.append(entry)
        table = evolve(table or table_before(entry), entry)
        yield b""
    assert table
    title, needs = (
        f"{say('page-replay', language)} · {table.ruleset.title}",
        say("saved-page-needs", language),
    )
    head = Template(_HEAD.read_text("utf-8"))
    yield head.substitute(language=language, title=html.escape(title), needs=html.escape(needs)).encode()
    for code in LANGUAGES:  # slow the first time
        words_for_page(code)
        yield b""
    yield _viewer()
    yield from _packed("replay", write_replay(table.ruleset, kept))
    query = {name: str(value) for name, value in position.items() if value is not None}
    yield from _packed("start", [orjson.dumps({"view": public_view(table), "query": query})])
    yield b"<script>%b</script>\n</body>\n</html>\n" % page_files.read(WEB / "js" / "unpack.js")


def _packed(name: str, pieces: Iterable[bytes]) -> Iterator[bytes]:
    packer, packed = zlib.compressobj(wbits=_GZIP), bytearray()
    for piece in pieces:
        packed += packer.compress(piece)
        yield b""
    text = b64encode(packed + packer.flush())
    yield b'<script type="application/gzip" id="%b">%b</script>\n' % (name.encode(), text)


@cache
def _viewer() -> bytes:
    rulesets = [described(ruleset, ENGLISH) for ruleset in RULESETS.values() if can_draw(ruleset.name)]
    replies = {
        "/v1/rulesets": orjson.dumps({"items": rulesets}).decode(),
        "/web/words/languages.json": page_files.languages().decode(),
    }
    for code in LANGUAGES:
        replies[f"/web/words/{code}.ftl"] = words_for_page(code)
        replies[f"/web/words/later/{code}.ftl"] = words_for_page(code, later=True)
    viewer = {
        "styles": page_files.styles().decode(),
        "modules": _modules(),
        "replies": replies,
        "licences": page_files.read(WEB / "vendor" / "LICENSES.txt").decode(),  # they ask to be in every copy
    }
    return b"".join(_packed("viewer", [orjson.dumps(viewer)]))


def _modules() -> dict[str, str]:
    """All that the viewer imports. A module in a data: URL has no folder, so each import is given its full name."""
    modules: dict[str, str] = {}
    wanted = [_MAIN]

    def full_name(importer: str, relative: re.Match[str]) -> str:
        wanted.append(posixpath.normpath(posixpath.join(posixpath.dirname(importer), relative[0])))
        return wanted[-1]

    while wanted:
        if (name := wanted.pop()) not in modules:
            modules[name] = _IMPORT.sub(partial(full_name, name), page_files.read(WEB.parent / name).decode())
    return modules
