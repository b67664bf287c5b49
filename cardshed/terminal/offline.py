"""One player against bots, with no server."""

from rich.console import Console
from rich.text import Text

from cardshed.domain.refusals import Refused
from cardshed.terminal import screen
from cardshed.terminal.narration import tell
from cardshed.terminal.prompt import Prompt, words_of
from cardshed.terminal.text import harmless, sentence
from cardshed.terminal.typed import Unclear
from cardshed.terminal.words import say, word
from cardshed.workers.lab.offline.solo import PLAYER, SoloTable


def play_offline(table: SoloTable, console: Console) -> None:
    """Until the game is over or the player stops."""
    prompt = Prompt(console)
    prompt.say(*screen.welcome(table.view()))
    while True:
        for news in table.play_on(
            before_a_wait=lambda: prompt.say(Text(say("terminal-preparing-bots"), "dim"))
        ):
            events, view = harmless(news), harmless(table.view())
            prompt.say(*tell(events, view))
            if screen.deserves_a_look(events, view):
                prompt.say(*screen.position(view, PLAYER))
        if screen.is_over(table.view()) or (line := prompt.read()) is None or words_of(line) == ["leave"]:
            return
        try:
            _obey(words_of(line), table, prompt)
        except Unclear as unclear:
            prompt.say(sentence(harmless(str(unclear)), "red"))
        except Refused as refusal:
            prompt.say(sentence(harmless(word(refusal.message)), "red"))


def _obey(words: list[str], table: SoloTable, prompt: Prompt) -> None:
    view = harmless(table.view())
    if words in (["help"], ["?"]):
        prompt.say(*screen.help_for(view))
    elif words == ["hint"]:
        prompt.say(Text(say("terminal-thinking"), "dim"))
        prompt.say(*screen.hints(table.hint(), view))
    elif words == ["close"]:
        table.close()
    elif (answer := screen.look_up(words, view, PLAYER)) is not None:
        prompt.say(*answer)
    else:
        table.move(screen.read_move(words, view))
