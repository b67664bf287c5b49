"""A reverse proxy that mounts a server under a sub-path, and whose open streams can be made to go dead."""

from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx

PREFIX = "/games/cards"
HOP_BY_HOP = {"connection", "transfer-encoding", "host"}


class Proxy(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, upstream):
        super().__init__(("127.0.0.1", 0), Relay)
        self.http = httpx.Client(base_url=upstream, trust_env=False, verify=False, timeout=60)
        self.url = f"http://127.0.0.1:{self.server_port}{PREFIX}"
        self.strays = []
        self.network = 0

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def change_network(self):
        """Replies that have begun bring nothing more, though their connections stay open."""
        self.network += 1


class Relay(BaseHTTPRequestHandler):
    def relay(self):
        proxy, network = self.server, self.server.network
        if not self.path.startswith(f"{PREFIX}/"):
            proxy.strays.append(self.path)
            return self.send_error(404)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = [header for header in self.headers.items() if header[0].lower() not in HOP_BY_HOP]
        asked = proxy.http.stream(self.command, self.path.removeprefix(PREFIX), headers=headers, content=body)
        with suppress(ConnectionError, httpx.TransportError), asked as reply:
            self.send_response_only(reply.status_code)
            for name, value in reply.headers.items():
                if name not in HOP_BY_HOP:
                    self.send_header(name, value)
            self.end_headers()
            for chunk in reply.iter_raw():
                if proxy.network == network:
                    self.wfile.write(chunk)
        return None

    do_GET = do_POST = do_PATCH = do_DELETE = relay
