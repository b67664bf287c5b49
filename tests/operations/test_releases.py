"""A Redis that is too old, for Cardshed or for the data, is named as such."""

import pytest
from click import ClickException
from redis import Redis

from cardshed.launch import releases
from cardshed.launch.checks import check_redis
from cardshed.launch.private_redis import private_redis


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Put only programs that tell their version on PATH."""

    def put(**versions):
        monkeypatch.setenv("PATH", str(tmp_path))
        for name, version in versions.items():
            program = tmp_path / f"{name}-server"
            program.write_text(f"#!/bin/sh\necho {name.title()} server v={version} sha=00000000:0\n")
            program.chmod(0o700)

    return put


def snapshot(folder, header):
    (folder / "appendonlydir").mkdir(parents=True)
    (folder / "appendonlydir/appendonly.aof.1.base.rdb").write_bytes(header)


def test_a_program_that_is_too_old_is_refused_or_passed_over(install, tmp_path):
    install(redis="6.0.16")
    with pytest.raises(
        ClickException, match=r"^Redis 6.0.16 is too old, as Cardshed needs Redis 6.2 or later"
    ):
        releases.installed(tmp_path)
    install(valkey="8.1.0")
    assert str(releases.installed(tmp_path)[1]) == "Valkey 8.1.0"
    for version in ("6.2.0", "10.0.0"):
        install(redis=version)
        assert str(releases.installed(tmp_path)[1]) == f"Redis {version}"


def test_of_two_programs_the_one_that_wrote_the_data_is_run(install, tmp_path):
    install(redis="7.0.15", valkey="9.0.3")
    snapshot(tmp_path, b"VALKEY080\xfa\x0avalkey-ver\x059.0.3\xfa")
    assert str(releases.installed(tmp_path)[1]) == "Valkey 9.0.3"


def test_redis_6_never_starts_empty_beside_the_files_of_redis_7(install, tmp_path):
    install(redis="6.2.6")
    snapshot(tmp_path, b"REDIS0010\xfa\x09redis-ver\x067.0.15\xfa")
    with pytest.raises(
        ClickException, match=r"stored by Redis 7.0.15, in a format that Redis 6.2.6 cannot read"
    ):
        releases.installed(tmp_path)


def test_a_server_that_is_too_old_is_refused_with_the_flag_that_names_it(real, monkeypatch):
    monkeypatch.setattr(Redis, "info", lambda *_: {"redis_version": "6.0.16"})
    with pytest.raises(ClickException, match=r"6.0.16 is too old.*--redis-url"):
        check_redis(real.url, None, accept_data_loss=True)


@pytest.mark.parametrize(
    ("header", "writer"),
    [
        (b"REDIS0079\xfa\x09redis-ver\x0699.0.1\xfa", "Redis 99.0.1"),
        (b"VALKEY999\xfa\x0avalkey-ver\x0699.0.1\xfa", "Valkey 99.0.1"),
    ],
)
def test_data_from_a_newer_server_is_not_called_damaged_and_is_left_alone(tmp_path, header, writer):
    with private_redis(tmp_path):
        pass
    file = next(tmp_path.glob("redis/*/*.base.rdb"))
    file.write_bytes(header)
    with pytest.raises(ClickException, match=f"stored by {writer}, in a format"), private_redis(tmp_path):
        pass
    assert file.read_bytes() == header

    file.write_bytes(b"damaged")
    with pytest.raises(ClickException, match="did not start"), private_redis(tmp_path):
        pass
