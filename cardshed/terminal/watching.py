"""Following a game as a spectator."""

from rich.console import Console
from rich.live import Live

from cardshed.client import Client
from cardshed.terminal.board import board
from cardshed.terminal.story import tell
from cardshed.terminal.text import plain


def watch(client: Client, id: str, console: Console) -> None:
    """The table stays at the bottom, and the moves scroll by above it."""
    with Live("", console=console, auto_refresh=False) as live:
        for update in client.stream(id):
            view = plain(update.view)
            live.update(board(view))
            for line in tell(plain(update.events), view):
                console.print(line)
            live.refresh()
