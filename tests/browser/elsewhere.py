"""A replay away from the page: saved as a file, or framed by another site."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from cardshed.service.replays.saved_page import saved_page
from tests.replays.files import verified

AWKWARD_NAMES = ["</script><b id=x>", "<!--<script>", "$title `${x}`", "דרום (1)"]


def save(file, path, language="en", **position):
    """The address of the page that is made of a replay file."""
    path.write_bytes(b"".join(saved_page((entry for entry, _ in verified(file)), position, language)))
    return path.as_uri()


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def blog(folder, code):
    """The address of a post on another origin, with a narrow column that holds `code` below the first screen."""
    (folder / "index.html").write_text(
        '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin: 0">'
        f'<input autofocus><p style="height: 700px"></p><div style="width: 320px">{code}</div>'
        '<p style="height: 700px"></p>',
        "utf-8",
    )
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as site:
        Thread(target=site.serve_forever, args=[0.05], daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}/"
        site.shutdown()
