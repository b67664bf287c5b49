"""Two ways to build the Dockerfile and run its image: Docker, and buildah on a machine that has no engine."""

import json
import os
import re
import shutil
import ssl
import subprocess
import sys
from contextlib import contextmanager

from tests.support.api import ROOT
from tests.support.processes import Process

IMAGE = "cardshed-test"


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


class Docker:
    @staticmethod
    def answers():
        return (
            shutil.which("docker") and not subprocess.run(["docker", "info"], capture_output=True).returncode
        )

    def __init__(self, folder):
        self.folder, self.container = folder, None

    def build(self):
        subprocess.run(["docker", "build", "--tag", IMAGE, ROOT], check=True)

    def config(self):
        return json.loads(output_of("docker", "image", "inspect", IMAGE))[0]["Config"]

    @contextmanager
    def serving(self, port):
        self.container = output_of("docker", "create", "--publish", f"127.0.0.1:{port}:8000", IMAGE)
        try:
            with Process(self.folder, ["docker", "start", "--attach", self.container]) as process:
                yield process
        finally:
            output_of("docker", "rm", "--force", "--volumes", self.container)

    def run(self, *command):
        return output_of("docker", "exec", self.container, *command)


class Buildah:
    """It pulls no image: the base is Debian with Debian's Python, under the name that the Dockerfile asks for."""

    def __init__(self, folder):
        assert os.geteuid() == 0, "No Docker engine answers, and debootstrap needs root."
        self.folder, self.in_container = folder, None
        # A store of its own, so that no other build takes this base for the real one.
        store = ["--root", folder / "store", "--runroot", folder / "run", "--storage-driver", "vfs"]
        self.buildah = ["buildah", *store]

    def build(self):
        base, release = re.match(r"FROM (\S+-(\w+))", (ROOT / "Dockerfile").read_text()).groups()
        container = output_of(*self.buildah, "from", "scratch")
        _make_base(self.folder / output_of(*self.buildah, "mount", container), release)
        output_of(*self.buildah, "config", "--env", "PATH=/usr/local/bin:/usr/sbin:/usr/bin", container)
        output_of(*self.buildah, "commit", "--rm", container, f"docker.io/library/{base}")
        # Only Docker's format has a health check.
        flags = ["--isolation", "chroot", "--pull-never", "--format", "docker", "--tag", IMAGE]
        subprocess.run([*self.buildah, "build", *flags, ROOT], check=True)

    def config(self):
        return json.loads(output_of(*self.buildah, "inspect", "--type", "image", IMAGE))["Docker"]["config"]

    @contextmanager
    def serving(self, port):
        container, config = output_of(*self.buildah, "from", "--pull-never", IMAGE), self.config()
        # A chroot shares the machine's network.
        listen = ["--env", "CARDSHED_HOST=127.0.0.1", "--env", f"CARDSHED_PORT={port}"]
        self.in_container = [*self.buildah, "run", "--isolation", "chroot", *listen, container, "--"]
        with Process(self.folder, [*self.in_container, *config["Entrypoint"], *config["Cmd"]]) as process:
            yield process

    def run(self, *command):
        return output_of(*self.in_container, *command)


def _make_base(root, release):
    packages = "--include=ca-certificates,python3-pip,python-is-python3"
    subprocess.run(["debootstrap", "--variant=minbase", packages, release, root, *_mirror()], check=True)
    # As in the real base, pip installs outside a virtual environment, and a package starts no service.
    next(root.glob("usr/lib/python3.*/EXTERNALLY-MANAGED")).unlink()
    (root / "usr/sbin/policy-rc.d").write_text("#!/bin/sh\nexit 101\n")
    (root / "usr/sbin/policy-rc.d").chmod(0o755)
    _pass_on_settings(root)


def _mirror():
    """This machine's mirror of Debian. Without one, debootstrap takes its default."""
    return output_of("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()[:1]


def _pass_on_settings(root):
    """Let apt and pip reach their packages in the way that this machine does."""
    apt = re.findall(r"(?im)^Acquire::(?:Check-|https?::Proxy).*\n", output_of("apt-config", "dump") + "\n")
    (root / "etc/apt/apt.conf.d/90machine").write_text("".join(apt))
    listed = output_of(sys.executable, "-m", "pip", "config", "list")
    pip = dict(re.findall(r"(?m)^\S+\.(index-url|trusted-host|proxy|cert)='(.*)'$", listed))
    if certificates := pip.pop("cert", None) or ssl.get_default_verify_paths().cafile:
        shutil.copy(certificates, root / "etc/ssl/machine.pem")
        pip["cert"] = "/etc/ssl/machine.pem"
    (root / "etc/pip.conf").write_text("[global]\n" + "".join(f"{name} = {pip[name]}\n" for name in pip))
