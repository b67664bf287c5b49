"""A reverse proxy that mounts a server under a sub-path, can answer for itself, and whose streams can go dead."""

from contextlib import suppress
from http.cookiejar import CookieJar, DefaultCookiePolicy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx

PREFIX = "/games/cards"
HOP_BY_HOP = {"connection", "transfer-encoding", "host"}
NO_COOKIES = CookieJar(DefaultCookiePolicy(allowed_domains=[]))


class Proxy(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, upstream):
        super().__init__(("127.0.0.1", 0), Relay)
        self.http = httpx.Client(cookies=NO_COOKIES, trust_env=False, verify=False, timeout=60)
        self.url = f"http://127.0.0.1:{self.server_port}{PREFIX}"
        self.mounts = {PREFIX: upstream}
        self.own_reply = lambda path, body: None
        """Gives a status to answer with, in place of the server."""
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
        prefix = next((prefix for prefix in proxy.mounts if self.path.startswith(f"{prefix}/")), None)
        if prefix is None:
            proxy.strays.append(self.path)
            return self.send_error(404)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if status := proxy.own_reply(self.path, body):
            return self.send_error(status)
        headers = [header for header in self.headers.items() if header[0].lower() not in HOP_BY_HOP]
        url = proxy.mounts[prefix] + self.path.removeprefix(prefix)
        asked = proxy.http.stream(self.command, url, headers=headers, content=body)
        with suppress(ConnectionError, httpx.TransportError), asked as reply:
            self.send_response_only(reply.status_code)
            for name, value in reply.headers.multi_items():
                if name not in HOP_BY_HOP:
                    self.send_header(name, value)
            self.end_headers()
            for chunk in reply.iter_raw():
                if proxy.network == network:
                    self.wfile.write(chunk)
        return None

    def log_message(self, *_):
        pass

    do_GET = do_POST = do_PATCH = do_DELETE = relay
