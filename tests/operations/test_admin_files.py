"""The admin commands write what a file's name says, and offer only the flags that apply to them."""

import bz2
import gzip
import json
import lzma
import os
import re
import stat

import fakeredis
import pytest
from click.testing import CliRunner

from cardshed.cli import main
from cardshed.cli.admin import admin as commands
from cardshed.launch import checks
from cardshed.service.redis import keys
from tests.support import databases

PLAYER = keys.player("0123456789abcdef")


@pytest.fixture
def redis(monkeypatch):
    redis = fakeredis.FakeRedis(protocol=2)
    redis.hset(PLAYER, "name", "North")
    monkeypatch.setattr(checks, "reach", lambda url: redis)
    return redis


def admin(*arguments, input=None):
    store = "--redis-url", "redis://fake.invalid", "--database-url", databases.paired_with(checks.reach(""))
    return CliRunner().invoke(main, ["admin", *map(str, arguments), *store], input)


@pytest.mark.parametrize(
    ("name", "unpack"),
    [("b.jsonl.gz", gzip.decompress), ("B.GZ", gzip.decompress), ("b.jsonl", bytes), ("b.2026-12-31", bytes)],
)
def test_a_backup_is_what_its_name_says_and_is_read_under_any_name(redis, tmp_path, name, unpack):
    file = tmp_path / name
    (tmp_path / f"{name}.part").touch(0o644)
    assert admin("export", file).exit_code == 0
    assert json.loads(unpack(file.read_bytes()).splitlines()[-1]) == {"end": True, "after": 2}
    assert (stat.S_IMODE(file.stat().st_mode), list(tmp_path.iterdir())) == (0o600, [file])
    content = file.read_bytes()
    for arguments, input in [([file.rename(tmp_path / "other.gz")], None), ([], content)]:
        redis.delete(PLAYER)
        assert admin("import", *arguments, input=input).exit_code == 0
        assert redis.hget(PLAYER, "name") == b"North"


@pytest.mark.parametrize("name", ["b.jsonl.xz", "b.ZIP", "b.tar.gz", "b.csv", "b.jsonl.gpg"])
def test_a_name_that_promises_another_format_is_refused(redis, tmp_path, name):
    result = admin("export", tmp_path / name)
    assert (result.exit_code, "NAME.jsonl.gz" in result.output, list(tmp_path.iterdir())) == (2, True, [])


def test_an_export_replaces_neither_a_link_nor_a_pipe(redis, tmp_path):
    link, file, pipe = tmp_path / "link", tmp_path / "file", tmp_path / "pipe"
    link.symlink_to(file)
    assert admin("export", link).exit_code == 0
    assert (link.is_symlink(), b"North" in file.read_bytes()) == (True, True)
    os.mkfifo(pipe)
    result = admin("export", pipe)
    assert (result.exit_code, "standard output" in result.output, pipe.is_fifo()) == (2, True, True)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda lines: gzip.compress(lines)[:-4], "cut short"),
        (lambda lines: gzip.compress(lines, 0).replace(b"North", b"Nosth"), "is damaged"),
        (lambda lines: re.sub(rb".*North.*\n", b"", lines), "lacks 1 of its lines"),
        (lambda lines: lines + lines, "ends before line 4"),
        (lzma.compress, "compressed with xz"),
        (bz2.compress, "compressed with bzip2"),
        (lambda lines: b"", "not a file from"),
    ],
)
def test_a_file_that_is_spoilt_is_not_taken_for_whole(redis, spoil, complaint):
    result = admin("import", input=spoil(admin("export").stdout_bytes))
    assert (result.exit_code, complaint in result.output) == (1, True)


def test_each_command_offers_only_the_flags_that_apply_to_it():
    def offering(flag):
        helps = {name: CliRunner().invoke(commands, [name, "--help"]).output for name in commands.commands}
        return {name for name, text in helps.items() if re.search(f"^  {flag}", text, re.M)}

    assert offering("--keep-days") == offering("--idle-days") == {"import", "reindex"}
    assert offering("--queue-url") == {"import", "close", "rename", "ban", "delete-player", "status"}
    assert offering("--data-dir") == offering("--redis-url") - {"spread"}


def test_a_command_that_has_nothing_to_do_with_retention_leaves_it_alone(redis, monkeypatch):
    assert admin("export", "--keep-days", 1).exit_code == 2
    monkeypatch.setenv("CARDSHED_KEEP_DAYS", "1")
    assert admin("check", "--queue-url", "redis://fake.invalid").exit_code == 0
    assert not redis.exists(keys.RETENTION)
