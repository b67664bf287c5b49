"""Tiến Lên in the terminal."""

from rich.text import Text

from cardshed.client import Json
from cardshed.terminal.faces.generic import Face, Row
from cardshed.terminal.names import name_of
from cardshed.terminal.text import cards
from cardshed.terminal.typed import rank_of, read_cards
from cardshed.terminal.words import say


class TienlenFace(Face):
    def help(self) -> str:
        return say("terminal-tienlen-help")

    def seat(self, view: Json, number: int) -> Text:
        if number in view["table"].get("frozen", ()):
            return Text(say("terminal-tienlen-frozen"), "blue")
        return Text(say("terminal-tienlen-passed") if number in view["table"]["passed"] else "", "dim")

    def middle(self, view: Json) -> list[Row]:
        rows = []
        if play := view["table"]["to_beat"]:
            by = say("terminal-tienlen-played-by", name=name_of(view, play["seat"]))
            rows.append(
                (say("terminal-tienlen-to-beat"), Text.assemble(cards(play["cards"]), (f"  {by}", "dim")))
            )
        if chop := view["table"].get("chop"):
            payer, paid = name_of(view, chop["from"]), name_of(view, chop["to"])
            owed = say("terminal-tienlen-chop-owed", payer=payer, paid=paid, points=chop["points"])
            rows.append((say("terminal-tienlen-chop"), Text(owed, "yellow")))
        return rows

    def advice(self, view: Json) -> str:
        if view["must_open_with"]:
            return say("terminal-tienlen-open", card=cards([view["must_open_with"]]).plain)
        if not view["table"]["to_beat"]:
            return say("terminal-tienlen-lead")
        if view["you"] in view["table"]["passed"]:
            return say("terminal-tienlen-may-chop" if view["playable"] else "terminal-tienlen-cannot-chop")
        return say("terminal-tienlen-beat") if view["playable"] else say("terminal-tienlen-cannot-beat")

    def read(self, words: list[str], view: Json) -> Json:
        if words in (["pass"], ["p"]):
            return {"type": "pass"}
        typed = sorted(read_cards(words))
        # The listed plays come weakest first, so this is the cheapest that has just these ranks.
        for move in view["moves"]:
            if sorted(map(rank_of, move.get("cards", ()))) == typed:
                return dict(move)
        return super().read(words, view)
