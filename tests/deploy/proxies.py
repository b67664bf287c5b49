"""Caddy and nginx on loopback, with the files in deploy/. Only host name, ports, certificate and paths differ."""

import os
import shutil
import socket
import ssl
import subprocess
from contextlib import suppress

import httpx

from tests.support.api import ROOT
from tests.support.processes import Process, free_port

HOST = "localhost"


def adapted(name, replacements):
    text = (ROOT / "deploy" / name).read_text()
    for old, new in replacements.items():
        assert old in text, old
        text = text.replace(old, str(new))
    return text


class Proxy(Process):
    def __init__(self, folder, command, **popen):
        super().__init__(folder, command, **popen)
        self.port, self.plain_port = free_port(), free_port()
        self.certificate, self.key = folder / "fullchain.pem", folder / "privkey.pem"
        kind = ["-x509", "-nodes", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"]
        names = ["-subj", f"/CN={HOST}", "-addext", f"subjectAltName=DNS:{HOST}"]
        files = ["-out", self.certificate, "-keyout", self.key]
        subprocess.run(["openssl", "req", *kind, *names, *files], check=True, capture_output=True)

    def is_ready(self):
        with suppress(OSError):
            for port in (self.port, self.plain_port):
                socket.create_connection(("127.0.0.1", port)).close()
            return True
        return False

    def client(self, address="127.0.0.1"):
        """One that calls from this address. Linux has all of 127.0.0.0/8."""
        trust = ssl.create_default_context(cafile=self.certificate)
        transport = httpx.HTTPTransport(verify=trust, local_address=address)
        return httpx.Client(base_url=f"https://{HOST}:{self.port}", transport=transport, timeout=240)

    def all_logs(self):
        return "".join(file.read_text() for file in self.folder.glob("*.log"))


class Caddy(Proxy):
    def __init__(self, folder, upstream):
        homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
        super().__init__(folder, ["caddy", "run", "--config", folder / "Caddyfile"], env=os.environ | homes)
        ports = f"default_bind 127.0.0.1\nhttps_port {self.port}\nhttp_port {self.plain_port}"
        replacements = {
            "admin off": f"admin off\n{ports}",
            # Given a certificate, Caddy asks nobody for one.
            "cards.example.org {": f"{HOST} {{\ntls {self.certificate} {self.key}",
            "127.0.0.1:8000": f"127.0.0.1:{upstream}",
        }
        (folder / "Caddyfile").write_text(adapted("Caddyfile", replacements))


class Nginx(Proxy):
    def __init__(self, folder, upstream):
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        super().__init__(folder, [program, "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"])
        replacements = {
            "/etc/letsencrypt/live/cards.example.org": folder,
            "/var/log/nginx": folder,
            "/var/www/html": folder,
            "cards.example.org": HOST,
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen [::]": "# listen [::]",  # not every machine has IPv6
            "127.0.0.1:8000": f"127.0.0.1:{upstream}",
        }
        site = adapted("nginx.conf", replacements)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {kind};\n" for kind in kinds)
        # In place of the system's own nginx.conf. In one process it keeps its user, who can enter this folder.
        main = "daemon off;\nmaster_process off;\npid nginx.pid;\nerror_log error.log;\nevents {}\n"
        user = "user root;\n" if os.geteuid() == 0 else ""
        (folder / "nginx.conf").write_text(f"{user}{main}http {{\naccess_log access.log;\n{paths}{site}}}\n")
