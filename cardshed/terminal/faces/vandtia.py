"""Vändtia in the terminal."""

from itertools import chain

from rich.text import Text

from cardshed.client import Json
from cardshed.terminal.faces.generic import Face, Row
from cardshed.terminal.names import name_of, one_of
from cardshed.terminal.text import cards
from cardshed.terminal.typed import Unclear, rank_of, read_cards, with_suits
from cardshed.terminal.words import flag, say

_WORDS = {"r": "ready", "c": "chance", "p": "pick_up", "pick": "pick_up", "pickup": "pick_up", "f": "flip"}
_SHOWN_OF_PILE = 8


class VandtiaFace(Face):
    def help(self) -> str:
        return say("terminal-vandtia-help")

    def seat(self, view: Json, number: int) -> Text:
        shown = view["seats"][number]
        in_use = (
            number == view["you"]
            and view["moves"]
            and not shown["cards"]
            and view["table"]["phase"] == "play"
        )
        piles = []
        for position, face_up in enumerate(shown["face_up"]):
            pile = cards(face_up, view["playable"] if in_use else None)
            if shown["face_down"][position]:
                pile = Text.assemble(("[", "dim"), pile or ("?", "dim"), ("]", "dim"))
                if under := shown.get("face_down_cards"):
                    pile.append_text(cards([under[position]], ()))
            piles.append(pile or Text("·", "dim"))
        return Text(" ").join(piles)

    def middle(self, view: Json) -> list[Row]:
        table, pile = view["table"], view["table"]["pile"]
        stock = [Text(say("terminal-cards", count=table["stock"])), cards(table.get("stock_cards", ()), ())]
        rows = [(say("terminal-vandtia-stock"), Text("  ").join(filter(None, stock)))]
        if table["phase"] == "play":
            top = Text.assemble("… " * (len(pile) > _SHOWN_OF_PILE), cards(pile[-_SHOWN_OF_PILE:]))
            size = Text(say("terminal-vandtia-pile-size", count=len(pile)), "dim")
            rows.append((say("terminal-vandtia-pile"), Text("  ").join(filter(None, [top, size]))))
            if pile and (table.get("or_lower") or table.get("top", ...) not in (..., rank_of(pile[-1]))):
                counts = say(
                    "terminal-vandtia-counts-as", top=table["top"] or "none", or_lower=flag(table["or_lower"])
                )
                rows.append(("", Text(counts, "yellow")))
        return rows

    def advice(self, view: Json) -> str:
        moves = view["moves"]
        types = [move["type"] for move in moves]
        if "swap" in types:
            return say("terminal-vandtia-swap", example=self.write(moves[0], view))
        if "stack" in types:
            stacks = (
                f"{_stack_command(move)} ({name_of(view, move['seat'])})" for move in moves if "seat" in move
            )
            return say("terminal-vandtia-stack", moves=one_of(dict.fromkeys(stacks)))
        if types == ["ready"]:
            return say("terminal-vandtia-nothing-to-do", phase=view["table"]["phase"])
        others = one_of(self.write(move, view) for move in moves if move["type"] != "play")
        if "flip" in types:
            return say("terminal-vandtia-flip", moves=others)
        if "play" not in types:
            return say("terminal-vandtia-nothing-fits", moves=others, count=len(moves))
        if view["must_open_with"]:
            return say("terminal-vandtia-open", rank=rank_of(view["must_open_with"]))
        if not view["table"]["pile"]:
            return say("terminal-vandtia-new-pile")
        return say("terminal-vandtia-play-or", moves=others) if others else say("terminal-vandtia-play")

    def write(self, move: Json, view: Json) -> str:
        if move["type"] == "swap":
            return f"swap {move['card']} {view['seats'][view['you']]['face_up'][move['position']][0]}".lower()
        if move["type"] == "stack":
            return f"stack {move['card']} {move['seat']}".lower()
        return super().write(move, view)

    def read(self, words: list[str], view: Json) -> Json:
        me = view["seats"][view["you"]]
        match [_WORDS.get(words[0], words[0]), *words[1:]]:
            case ["ready" | "chance" | "pick_up" as type]:
                return {"type": type}
            case ["pick_up", "up"]:
                return {"type": "pick_up"}
            case ["flip"]:
                return {"type": "flip", "position": [*me["face_down"], True].index(True)}
            case ["flip", position] if position.isdecimal():
                return {"type": "flip", "position": int(position)}
            case ["swap", *rest]:
                return _swap(read_cards(rest) if rest else [], me)
            case ["stack", card, *target] if len(target) < 2 and all(map(str.isdecimal, target)):
                return _stack(with_suits(read_cards([card]), me["hand"])[0], target, view)
        return {"type": "play", "cards": with_suits(read_cards(words), me["hand"] or chain(*me["face_up"]))}


def _swap(typed: list[str], me: Json) -> Json:
    lying = [pile[0] if pile else "" for pile in me["face_up"]]
    for held, wanted in (typed, typed[::-1]) if len(typed) == 2 else ():
        card = next((card for card in me["hand"] if held in (card, rank_of(card))), None)
        position = next((at for at, card in enumerate(lying) if wanted in (card, rank_of(card))), None)
        if card and position is not None:
            return {"type": "swap", "card": card, "position": position}
    raise Unclear(say("terminal-vandtia-swap-what"))


def _stack(card: str, target: list[str], view: Json) -> Json:
    moves = {
        move["seat"]: move | {"card": card}
        for move in view["moves"]
        if move["type"] == "stack" and rank_of(move["card"]) == rank_of(card)
        if not target or move["seat"] == int(target[0])
    }
    if not moves:
        raise Unclear(say("terminal-vandtia-stack-nowhere", rank=rank_of(card), there=flag(target)))
    if len(moves) > 1:
        raise Unclear(say("terminal-vandtia-stack-where", moves=one_of(map(_stack_command, moves.values()))))
    return dict(*moves.values())


def _stack_command(move: Json) -> str:
    return f"stack {rank_of(move['card']).lower()} {move['seat']}"
