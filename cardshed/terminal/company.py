"""What a player can do about the other people at a table, and when to tell them so."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from cardshed.client import Json
from cardshed.terminal.deadlines import is_slow, runs_out, seconds_until
from cardshed.terminal.links import Link
from cardshed.terminal.screen import is_over, waiting
from cardshed.terminal.text import as_meant
from cardshed.terminal.words import flag, say

PHRASES = (
    *("hello", "good_luck", "well_played", "thanks", "oops"),
    *("wow", "one_moment", "good_game", "one_more", "bye"),
)


def reserved_seat(view: Json, me: str) -> int | None:
    kept = ((seat["reserved_for"] or {}).get("player") for seat in view["seats"])
    return next((number for number, player in enumerate(kept) if player == me), None)


def is_held(view: Json, me: str) -> bool:
    """Whether they have left a seat that they can take back."""
    return any(seat["held_for"] == me for seat in view["seats"])


def other_people(view: Json, me: str) -> set[str]:
    return {seat["player"] for seat in view["seats"]} - {None, me}


def looks_for_a_match(view: Json) -> bool:
    return bool(view["match"]) and view["status"] == "waiting" and view["you"] is not None


def awaited_people(view: Json) -> list[int]:
    return [seat for seat in view["turn"] if view["seats"][seat]["player"] and seat != view["you"]]


def waiting_for_people(view: Json) -> Text:
    if not (is_slow(view) and view["deadline"] and view["you"] is not None):
        return Text(waiting(view), "dim")
    return Text(f"{waiting(view)} {runs_out(view)}\n{say('terminal-may-go')}", "dim")


def what_next(view: Json, me: str, url: str) -> Iterator[RenderableType]:
    """The commands that would get the player, or the table, any further."""
    is_host, has_room = view["host"] == me, any(seat["name"] is None for seat in view["seats"])
    if is_over(view):
        if view["may_rematch"]:
            yield say("terminal-offer-rematch", asked=flag(view["rematch"]))
    elif view["you"] is None:
        yield say("terminal-reserved" if reserved_seat(view, me) is not None else "terminal-offer-back")
    elif looks_for_a_match(view):
        seconds = seconds_until(view["bots_at"]) if view["bots_at"] else "never"
        yield say("terminal-match-waiting", seconds=seconds)
    elif has_room:
        if view["joinable"]:
            yield say("terminal-share-link")
            yield Text(f"  {Link(url, view['id'], view['invite'])}", "underline")
        elif not view["turn"]:
            yield waiting(view)
        if is_host:
            yield say("terminal-offer-start")
        elif view["may_hurry"]:
            yield say("terminal-offer-hurry-host")
        if is_slow(view) and not view["turn"]:
            yield Text(say("terminal-may-go"), "dim")


def farewell(view: Json, me: str, way_back: str, replay: str) -> str | None:
    """The command that a player who is going may want next."""
    if not is_over(view) and (view["you"] is not None or reserved_seat(view, me) is not None):
        return say("terminal-seat-kept", command=way_back)
    if not is_over(view) and is_held(view, me) and not (view["match"] and view["status"] == "waiting"):
        return say("terminal-seat-held", command=way_back)
    return say("terminal-see-replay", command=replay) if view["rounds_finished"] else None


def phrase_in(text: str) -> str | None:
    """The fixed phrase that these words are, in English or in the player's language."""
    spellings = {
        _letters(each): phrase for phrase in PHRASES for each in (phrase, say(f"chat-phrase-{phrase}"))
    }
    return spellings.get(_letters(text))


def phrases() -> str:
    return say("terminal-chat-phrases", phrases="  ".join(say(f"chat-phrase-{phrase}") for phrase in PHRASES))


def chat_line(message: Json) -> Text:
    words = message["text"] or say(f"chat-phrase-{message['phrase']}")
    # The bar cannot be typed at a line's start, so chat cannot pass for the game's own lines.
    return Text(f"│ {message['name']}: {words}", "magenta")


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, as_meant(text).casefold()))
