"""What the server makes of its flags and of the machine that it finds."""

import os
import subprocess
import sys
from base64 import encodebytes

import click
import pytest
from click.testing import CliRunner

from cardshed.cli import main
from cardshed.launch import roles
from cardshed.launch.machine import usable_cores
from tests.ladder.receiver import SECRET


@pytest.fixture
def serve(monkeypatch, tmp_path):
    """The settings that `cardshed serve` would start with, or its complaint."""

    def run(*flags, **environment):
        started = []
        monkeypatch.setattr(roles, "run", lambda settings, **_: started.append(settings))
        result = CliRunner().invoke(main, ["serve", "--data-dir", tmp_path, *flags], env=environment)
        return started[0] if started else result.output

    return run


def test_the_port_that_kubernetes_sets_for_a_service_named_cardshed_is_ignored(serve):
    assert serve(CARDSHED_PORT="tcp://127.0.0.1:80").port == 8000
    assert serve(CARDSHED_PORT="81").port == 81
    assert "not a valid integer" in serve(CARDSHED_PORT="eighty")


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--webhook", "http://127.0.0.1/feed"], "go together"),
        (["--webhook-secret", SECRET], "go together"),
        (["--webhook", "127.0.0.1/hunter2", "--webhook-secret", SECRET], "a whole address"),
        (["--webhook", "http://127.0.0.1/feed", "--webhook-secret", "hunter2!"], "must be base64"),
        *(
            (["--webhook", f"http://{host}/hunter2", "--webhook-secret", SECRET], "a whole address")
            for host in (
                "127.0.0.1:99999",
                "127.0.0.1:http",
                "127.0.0.1:0",
                "[::1",
                "a b.test",
                "a..test",
                "a\n.test",
            )
        ),
        *(
            (["--cors-origin", origin], "is no origin")
            for origin in (
                "a.test",
                "https://a.test/page",
                "https://*a.test",
                "https://.*",
                "https://a.test:*",
                "",
            )
        ),
        (["--sign-up-key", "hunter2 å"], "ASCII without spaces"),
        (["--sign-up-key", ""], "ASCII without spaces"),
        (["--keep-days", "nan"], "--keep-days"),
        *((["--redis-memory", size], "at least 32MB") for size in ("500", "1MB", "lots", "-1GB")),
        (["--redis-memory", "1GB", "--redis-url", "unix:///hunter2"], "for the private Redis"),
    ],
)
def test_a_flag_that_cannot_work_is_refused_without_quoting_a_secret(serve, flags, complaint):
    assert complaint in serve(*flags)
    assert "hunter2" not in serve(*flags)


@pytest.mark.parametrize(("size", "is_taken"), [(1, False), (23, False), (24, True), (64, True), (65, False)])
def test_a_webhook_secret_has_24_to_64_bytes(serve, size, is_taken):
    secret = "whsec_" + encodebytes(bytes(size)).decode()
    outcome = serve("--webhook", "http://[::1]:5000/feed", "--webhook-secret", secret)
    assert outcome.webhook_secret == secret.replace("\n", "") if is_taken else "24 to 64 bytes" in outcome


def test_help_says_once_how_flags_map_to_variables():
    def commands(group, path=()):
        for name in group.list_commands(None):
            yield (*path, name)
            if isinstance(command := group.get_command(None, name), click.Group):
                yield from commands(command, (*path, name))

    assert "CARDSHED_DATA_DIR for --data-dir" in " ".join(CliRunner().invoke(main, "--help").output.split())
    for path in commands(main):
        output = CliRunner().invoke(main, [*path, "--help"]).output
        assert output.startswith("Usage"), path
        assert "CARDSHED_" not in output, path


def test_a_bad_value_is_blamed_on_its_variable_only_if_it_came_from_there(serve):
    assert "(set by CARDSHED_WORKERS)" in serve(CARDSHED_WORKERS="many")
    assert "(set by CARDSHED_WEBHOOK)" in serve(CARDSHED_WEBHOOK="nowhere")
    assert "CARDSHED_" not in serve("--workers", "many")


@pytest.mark.parametrize(("size", "megabytes"), [("500MB", 500), ("1.5g", 1_500), ("2 GB", 2_000)])
def test_a_size_is_in_megabytes_or_gigabytes(monkeypatch, tmp_path, size, megabytes):
    chosen = {}
    monkeypatch.setattr(roles, "run", lambda settings, **more: chosen.update(more))
    CliRunner().invoke(main, ["serve", "--data-dir", tmp_path, "--redis-memory", size])
    assert chosen["redis_memory"] == megabytes * 10**6


def test_a_key_read_from_a_file_loses_its_line_ending(serve):
    assert serve(CARDSHED_SIGN_UP_KEY="word\r\n").sign_up_key == "word"


@pytest.mark.parametrize(
    ("group", "files", "cores"),
    [
        ("0::/", {"cpu.max": "max 100000"}, 8),
        ("0::/", {"cpu.max": "150000 100000"}, 2),
        ("0::/", {"cpu.max": "6400000 100000"}, 8),
        ("0::/a/b", {"a/cpu.max": "10000 100000", "a/b/cpu.max": "max 100000"}, 1),
        (
            "3:cpu,cpuacct:/docker/a",
            {"cpu,cpuacct/cpu.cfs_quota_us": "300", "cpu,cpuacct/cpu.cfs_period_us": "100"},
            3,
        ),
        ("3:cpu:/", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100"}, 8),
    ],
)
def test_the_cores_follow_affinity_and_quotas(tmp_path, monkeypatch, group, files, cores):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(8)), raising=False)
    for name, text in {"../../../proc/self/cgroup": group, **files}.items():
        file = (tmp_path / "sys/fs/cgroup" / name).resolve()
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text + "\n")
    assert usable_cores(tmp_path) == cores


def test_on_windows_the_server_says_what_it_needs():
    script = """
import asyncio, sys  # asyncio chooses its parts by the platform, which is about to be faked
from click.testing import CliRunner
sys.modules["fcntl"] = sys.modules["resource"] = None
from cardshed.cli import main
assert CliRunner().invoke(main, "--help").exit_code == 0
sys.platform = "win32"
for command in ("serve", "admin check"):
    print(CliRunner().invoke(main, command).output)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.stdout.count("need Linux or macOS") == 2, run.stderr
