"""Vändtia in the terminal."""

from itertools import chain

from rich.text import Text

from cardshed.client import Json
from cardshed.terminal.text import cards, counted, name_of
from cardshed.terminal.typed import Unclear, rank_of, read_cards, with_suits, write_move

TITLE = "Vändtia"
HELP = """\
Lay cards of one rank, as high as the pile or higher. A 2 fits anywhere.
A 10, or four alike in a row, burns the pile. After your hand you play your
face-up cards, then flip the face-down ones: [K♠] lies on one, and [?] is one.
  swap a 4   trade the ace in your hand for your face-up 4
  stack 5 2  lay your 5 on a face-up 5 of seat 2
  ready, r   finish swapping or stacking
  9 9        play two nines; suits do not matter
  chance, c  try the top card of the stock
  pick up, p take the pile
  flip 1, f  turn the face-down card at position 1 (from 0), or the first"""

_WORDS = {"r": "ready", "c": "chance", "p": "pick_up", "pick": "pick_up", "pickup": "pick_up", "f": "flip"}
_SHOWN_OF_PILE = 8


def seat(view: Json, number: int) -> Text:
    shown = view["seats"][number]
    in_use = (
        number == view["you"] and view["moves"] and not shown["cards"] and view["table"]["phase"] == "play"
    )
    piles = []
    for position, face_up in enumerate(shown["face_up"]):
        pile = cards(face_up, view["playable"] if in_use else None)
        if shown["face_down"][position]:
            under = shown.get("face_down_cards")
            pile = Text.assemble(("[", "dim"), pile or ("?", "dim"), ("]", "dim"))
            if under:
                pile.append_text(cards([under[position]], ()))
        piles.append(pile or Text("·", "dim"))
    return Text(" ").join(piles)


def middle(view: Json) -> list[Text]:
    table = view["table"]
    pile = table["pile"]
    lines = [Text(f"Stock      {counted(table['stock'], 'card')}")]
    if table.get("stock_cards"):
        lines[0].append_text(Text.assemble("  ", cards(table["stock_cards"], ())))
    if table["phase"] == "play":
        top = Text.assemble("… " * (len(pile) > _SHOWN_OF_PILE), cards(pile[-_SHOWN_OF_PILE:]))
        size = f"  {counted(len(pile), 'card')}" if pile else "empty"
        lines.append(Text.assemble("Pile       ", top, (size, "dim")))
    return lines


def advice(view: Json) -> str:
    types = [move["type"] for move in view["moves"]]
    if "swap" in types:
        example = write_move(view["moves"][0], view)
        return f"Trade hand cards for your face-up ones, as in `{example}`. Then type ready."
    if "stack" in types:
        stacks = dict.fromkeys(
            f"stack {rank_of(move['card']).lower()} {move['seat']} ({name_of(view, move['seat'])})"
            for move in view["moves"]
            if move["type"] == "stack"
        )
        return f"You can {', '.join(stacks)}. Then type ready."
    if types == ["ready"]:
        return f"You have nothing to {view['table']['phase']}: press Enter to go on."
    if "flip" in types:
        return f"Turn a face-down card: {', '.join(write_move(move, view) for move in view['moves'])}."
    others = " or ".join(write_move(move, view) for move in view["moves"] if move["type"] != "play")
    if "play" in types and not view["table"]["pile"]:
        ranks = dict.fromkeys(map(rank_of, view["playable"]))
        return f"Start the pile with your {rank_of(*ranks)}." if len(ranks) == 1 else "Start a new pile."
    if "play" in types:
        return f"Your play, or {others}." if others else "Your play."
    return f"Nothing fits: {'press Enter to ' * (len(types) == 1)}{others}."


def read(words: list[str], view: Json) -> Json:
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
            return _swap(read_cards(rest), me)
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
    raise Unclear("after swap, name a card in your hand and one of your face-up cards")


def _stack(card: str, target: list[str], view: Json) -> Json:
    moves = {
        move["seat"]: move | {"card": card}
        for move in view["moves"]
        if move["type"] == "stack" and rank_of(move["card"]) == rank_of(card)
        if not target or move["seat"] == int(target[0])
    }
    if not moves:
        raise Unclear(f"there is no face-up {rank_of(card)} to stack on {'there' if target else 'now'}")
    if len(moves) > 1:
        raise Unclear("say whose: " + " or ".join(f"stack {rank_of(card).lower()} {seat}" for seat in moves))
    return dict(*moves.values())
