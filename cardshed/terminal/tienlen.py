"""Tiến Lên in the terminal."""

from rich.text import Text

from cardshed.client import Json
from cardshed.terminal.text import cards, name_of
from cardshed.terminal.typed import rank_of, read_cards, with_suits

TITLE = "Tiến Lên"
HELP = """\
Play cards of one rank, a straight of 3 or more, or 3 or more pairs in a row.
Beat a play with the same kind and a higher top card. Ranks rise 3 … K A 2,
and suits ♠ ♣ ♦ ♥. Quads and runs of pairs are bombs, which can beat 2s.
  3s 3c      play these cards (s ♠, c ♣, d ♦, h ♥)
  4 5 6      play these ranks, in the lowest suits that will do
  pass, p    pass"""


def seat(view: Json, number: int) -> Text:
    return Text("passed" if number in view["table"]["passed"] else "", "dim")


def middle(view: Json) -> list[Text]:
    play = view["table"]["to_beat"]
    if not play:
        return []
    return [
        Text.assemble("To beat    ", cards(play["cards"]), (f"  by {name_of(view, play['seat'])}", "dim"))
    ]


def advice(view: Json) -> str:
    hand = view["seats"][view["you"]]["hand"]
    if view["table"]["to_beat"]:
        return "Beat it, or pass." if view["playable"] else "Nothing of yours beats it: press Enter to pass."
    if view["playable"] != hand:
        return f"You open, with a play that includes {cards(hand[:1]).plain}."
    return "You lead."


def read(words: list[str], view: Json) -> Json:
    if words in (["pass"], ["p"]):
        return {"type": "pass"}
    typed = read_cards(words)
    # The listed plays come weakest first, so this is the cheapest that has just these ranks.
    for move in view["moves"]:
        if sorted(map(rank_of, move.get("cards", ()))) == sorted(typed):
            return dict(move)
    return {"type": "play", "cards": with_suits(typed, view["seats"][view["you"]]["hand"])}
