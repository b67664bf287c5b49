"""A webhook receiver on loopback that checks each signature and remembers what it got."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook

SECRET = "dGhlIHRlc3RzJyBvd24gd2ViaG9vayBzZWNyZXQgMTIz"


@contextmanager
def receiving():
    """The flags that name it, and the list of items."""
    items = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            items.append(Webhook(SECRET).verify(body, dict(self.headers)))
            self.send_response_only(204)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield ("--webhook", f"http://127.0.0.1:{server.server_port}/", "--webhook-secret", SECRET), items
        finally:
            server.shutdown()
