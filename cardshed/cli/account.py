"""`cardshed account`: your player's name, devices and end."""

import shlex
from typing import TYPE_CHECKING

import click

from cardshed.cli.options import flags
from cardshed.cli.remote import (
    as_known_player,
    connected,
    device_name,
    keeping_tokens,
    login_name,
    name_option,
    server_options,
)

if TYPE_CHECKING:
    from cardshed.client import Client
    from cardshed.types import WorkingCode

_player_options = flags(name_option, server_options)


@click.group()
def account() -> None:
    """Rename your player, use them on another device, recover them, or delete them."""


@account.command()
@click.argument("new_name")
@_player_options
def rename(new_name: str, name: str, url: str) -> None:
    """Show another name at the tables that you take from now on."""
    from cardshed.terminal import tokens

    with as_known_player(url, name) as client, keeping_tokens():
        renamed = client.rename(new_name)["name"]
        if not tokens.is_kept(client, renamed):
            tokens.keep(client, renamed)
    _tell("terminal-renamed", name=renamed)


@account.command()
@_player_options
def code(name: str, url: str) -> None:
    """Make a code with which another device becomes you."""
    with as_known_player(url, name) as client:
        made = client.create_code()["code"]
        command = shlex.join(["cardshed", "account", "sign-in", made, "--url", client.url])
    _tell("terminal-code", code=made, command=command)


@account.command("recovery-code")
@click.option("--yes", is_flag=True, help="Replace the one that you have without asking.")
@_player_options
def recovery_code(yes: bool, name: str, url: str) -> None:
    """Make a code that brings your player back if every device is lost."""
    from cardshed.terminal.words import date, say

    with as_known_player(url, name) as client:
        if not yes and (old := _recovery_code(client)):
            click.confirm(say("terminal-confirm-new-recovery-code", date=date(old["created_at"])), abort=True)
        made = client.create_code(lasting=True)["code"]
        command = shlex.join(["cardshed", "account", "sign-in", "--url", client.url])
    _tell("terminal-recovery-code", code=made, command=command)


@account.command("sign-in")
@click.argument("code", nargs=-1)
@_player_options
def sign_in(code: tuple[str, ...], name: str, url: str) -> None:
    """Become the player who made this code.

    Without CODE you are asked for it, which keeps a recovery code out of your shell's history.
    """
    from cardshed.terminal import tokens
    from cardshed.terminal.text import as_meant, harmless
    from cardshed.terminal.words import say

    with connected(url) as client, keeping_tokens():
        # Asked first, since a sign-in code works only once.
        if tokens.resume(client, name):
            raise click.ClickException(harmless(say("terminal-name-in-use", name=name)))
        typed = " ".join(code) or click.prompt(say("terminal-code-prompt"))
        player = tokens.sign_in(client, name, as_meant(typed), device_name())
    alias = ["--name", name] if name != login_name() else []
    _tell(
        "terminal-signed-in",
        name=player["name"],
        command=shlex.join(["cardshed", "play", *alias, "--url", url]),
    )


@account.command()
@_player_options
def switch(name: str, url: str) -> None:
    """Go back to a player who was set aside when the server did not know them."""
    from cardshed.terminal import tokens
    from cardshed.terminal.text import harmless
    from cardshed.terminal.words import say

    with connected(url) as client, keeping_tokens():
        if not (player := tokens.switch(client, name)):
            raise click.ClickException(harmless(say("terminal-nobody-set-aside", name=name)))
    _tell("terminal-switched", name=player["name"], id=player["id"])


@account.command()
@_player_options
def devices(name: str, url: str) -> None:
    """List the devices that are signed in as you."""
    from cardshed.terminal.board import grid
    from cardshed.terminal.text import harmless, new_console
    from cardshed.terminal.words import date, say

    with as_known_player(url, name) as client:
        rows = [
            [
                device["id"],
                device["device"] or say("terminal-device-unnamed"),
                date(device["created_at"]) if device["created_at"] else "",
                say("terminal-device-current") if device["current"] else "",
            ]
            for device in harmless(client.devices())
        ]
    new_console().print(grid(rows))


@account.command("sign-out")
@click.argument("device")
@_player_options
def sign_out(device: str, name: str, url: str) -> None:
    """Sign a device out, by the id that `devices` shows."""
    from cardshed.terminal import tokens
    from cardshed.terminal.links import read_id
    from cardshed.terminal.words import say

    id = read_id(device)
    with as_known_player(url, name) as client, keeping_tokens():
        is_current = {each["id"]: each["current"] for each in client.devices()}
        recovery = _recovery_code(client)
        if list(is_current) == [id]:
            question = "terminal-confirm-only-recovery-code" if recovery else "terminal-confirm-last-device"
            click.confirm(say(question), abort=True)
        client.sign_out(id)
        if is_current.get(id):
            tokens.drop(client.token or "")
    _tell("terminal-signed-out")
    if recovery and recovery["made_by"] == id and not is_current.get(id):
        _tell("terminal-recovery-code-ended")


@account.command("sign-out-others")
@_player_options
def sign_out_others(name: str, url: str) -> None:
    """Replace your token, which signs out every other device and ends every code."""
    from cardshed.terminal import tokens

    with as_known_player(url, name) as client, keeping_tokens():
        recovery = _recovery_code(client)
        tokens.replace(client)
    _tell("terminal-others-signed-out")
    if recovery:
        _tell("terminal-recovery-code-ended")


@account.command()
@click.option("--yes", is_flag=True, help="Do not ask first.")
@_player_options
def delete(yes: bool, name: str, url: str) -> None:
    """Delete your player, for good."""
    from cardshed.terminal import tokens
    from cardshed.terminal.text import harmless
    from cardshed.terminal.words import say

    # One who was set aside usually has the same name, so the question would not show that it is someone else.
    with as_known_player(url, name, or_set_aside=False) as client, keeping_tokens():
        if not yes:
            click.confirm(harmless(say("terminal-confirm-delete", name=client.me()["name"])), abort=True)
        token = client.token or ""
        client.delete_player()
        tokens.drop(token)
    _tell("terminal-deleted")


def _recovery_code(client: "Client") -> "WorkingCode | None":
    return next((code for code in client.codes() if code["lasting"]), None)


def _tell(id: str, /, **params: str) -> None:
    from cardshed.terminal.text import harmless, new_console
    from cardshed.terminal.words import say

    new_console().print(say(id, **harmless(params)), soft_wrap=True)
