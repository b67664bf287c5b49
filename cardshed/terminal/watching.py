"""Following a game as a spectator."""

from rich.console import Console
from rich.live import Live

from cardshed.client import Client
from cardshed.terminal.board import board, standings
from cardshed.terminal.narration import tell
from cardshed.terminal.screen import is_over
from cardshed.terminal.text import harmless


def watch(client: Client, id: str, console: Console) -> None:
    """The table stays at the bottom, and the moves scroll by above it."""
    view = None
    with Live("", console=console, auto_refresh=False) as live:
        for update in client.stream(id):
            before, view = view, harmless(update.view)
            live.update(standings(view) if is_over(view) and view["standings"] else board(view))
            for line in tell(harmless(update.events), view, before):
                console.print(line)
            live.refresh()
