"""The `cardshed` command. A subcommand imports what is heavy only when it runs, so start-up is quick."""

from importlib import import_module

import click

_MODULES = {
    "serve": "serve",
    "api": "serve",
    "worker": "serve",
    "play": "play",
    "watch": "play",
    "games": "games",
    "tables": "lobby",
    "tournament": "tournament",
    "rules": "rules",
    "replay": "replay",
    "verify": "replay",
    "review": "review",
    "profile": "records",
    "results": "records",
    "leaderboard": "records",
    "feed": "records",
    "club": "club",
    "account": "account",
    "arena": "arena",
    "contest": "contest",
    "dataset": "dataset",
    "example": "example",
    "bot": "bot",
    "admin": "admin",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{_MODULES[cmd_name]}"), cmd_name)
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="cardshed", prog_name="cardshed")
def main() -> None:
    """Host, play and study Vändtia and Tiến Lên.

    Start with `cardshed serve`, then open the address it prints or run `cardshed play`.

    A command's flags, except --yes, can also be set in the environment: write CARDSHED_ and the name in
    capitals, such as CARDSHED_DATA_DIR for --data-dir.
    """
