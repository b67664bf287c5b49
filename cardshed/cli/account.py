"""`cardshed account`: your player's name, devices and end."""

import shlex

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

_player_options = flags(name_option, server_options)


@click.group()
def account() -> None:
    """Rename your player, use them on another device, or delete them."""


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


@account.command("sign-in")
@click.argument("code", nargs=-1, required=True)
@_player_options
def sign_in(code: tuple[str, ...], name: str, url: str) -> None:
    """Become the player who made this code."""
    from cardshed.terminal import tokens
    from cardshed.terminal.text import as_meant, harmless
    from cardshed.terminal.words import say

    with connected(url) as client, keeping_tokens():
        # Asked first: the code works only once, and a token that is written over is lost.
        if tokens.resume(client, name):
            raise click.ClickException(harmless(say("terminal-name-in-use", name=name)))
        player = client.sign_in(as_meant(" ".join(code)), device=device_name())
        tokens.keep(client, name)
    alias = ["--name", name] if name != login_name() else []
    _tell(
        "terminal-signed-in",
        name=player["name"],
        command=shlex.join(["cardshed", "play", *alias, "--url", url]),
    )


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
    from cardshed.terminal.links import read_id
    from cardshed.terminal.words import say

    with as_known_player(url, name) as client:
        if [each["id"] for each in client.devices()] == [read_id(device)]:
            click.confirm(say("terminal-confirm-last-device"), abort=True)
        client.sign_out(read_id(device))
    _tell("terminal-signed-out")


@account.command("sign-out-others")
@_player_options
def sign_out_others(name: str, url: str) -> None:
    """Replace your token, which signs out every other device and ends every code."""
    from cardshed.terminal import tokens

    with as_known_player(url, name) as client, keeping_tokens():
        old = client.token or ""
        client.replace_token()
        tokens.replace(old, client.token)
    _tell("terminal-others-signed-out")


@account.command()
@click.option("--yes", is_flag=True, help="Do not ask first.")
@_player_options
def delete(yes: bool, name: str, url: str) -> None:
    """Delete your player, for good."""
    from cardshed.terminal import tokens
    from cardshed.terminal.text import harmless
    from cardshed.terminal.words import say

    with as_known_player(url, name) as client, keeping_tokens():
        if not yes:
            click.confirm(harmless(say("terminal-confirm-delete", name=client.me()["name"])), abort=True)
        token = client.token or ""
        client.delete_player()
        tokens.replace(token, None)
    _tell("terminal-deleted")


def _tell(id: str, **params: str) -> None:
    from cardshed.terminal.text import harmless, new_console
    from cardshed.terminal.words import say

    new_console().print(say(id, **harmless(params)), soft_wrap=True)
