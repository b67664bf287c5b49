"""All that anyone is shown of a round of Vändtia. What is not listed here stays secret."""

from functools import cache

from cardshed.domain.cards import NAMES, RANKS, Card, names, nested_names
from cardshed.domain.events import Deal, Dealt, Event, Readied
from cardshed.domain.moves import Json
from cardshed.domain.sight import ALL, Sight, sees
from cardshed.domain.vandtia.events import (
    Burned,
    Chanced,
    Drew,
    Flipped,
    KeptTurn,
    PickedUp,
    Played,
    PositionRepeated,
    Skipped,
    Stacked,
    Swapped,
)
from cardshed.domain.vandtia.holding import ACE, THREE, TWO, includes
from cardshed.domain.vandtia.pile import calls_for_lower, top_rank
from cardshed.domain.vandtia.round import Round, by_rank, pile_of

RANK_NAMES = {rank: RANKS[rank - THREE] for rank in range(TWO, ACE + 1)}
# The first event of each move: the move's type, and where in the event each of its fields is.
_MOVES: dict[str, tuple[str, dict[str, str]]] = {
    Swapped.type: ("swap", {"card": "card", "position": "position"}),
    Stacked.type: ("stack", {"card": "card", "seat": "onto", "position": "position"}),
    Readied.type: ("ready", {}),
    Played.type: ("play", {"cards": "cards"}),
    Chanced.type: ("chance", {}),
    PickedUp.type: ("pick_up", {}),
    Flipped.type: ("flip", {"position": "position"}),
}


def show_table(round: Round, sight: Sight) -> Json:
    top = top_rank(pile_of(round.pile, round.house))
    table = {
        "phase": round.phase,
        "pile": names(round.pile),
        "stock": len(round.stock),
        "burned": round.burned,
        "top": RANK_NAMES.get(top),
        "or_lower": calls_for_lower(top, round.house),
        "special": list(_named(round.house.special)),
        "idle_turns": round.idle_turns,
    }
    return table | {"stock_cards": names(round.stock)} if sight == ALL else table


def show_seat(round: Round, seat: int, sight: Sight) -> Json:
    player = round.players[seat]
    shown: Json = {
        "cards": len(player.hand),
        "hand": names(by_rank(player.hand)) if sees(sight, seat) else None,
        "face_up": [*map(names, player.face_up)],
        "face_down": [*_present(player.face_down)],
        "place": round.out.index(seat) + 1 if seat in round.out else None,
    }
    if sight == ALL:
        shown["face_down_cards"] = [None if card is None else NAMES[card] for card in player.face_down]
    return shown


def show_event(event: Event, sight: Sight) -> Json:
    match event:
        case Played(seat, cards, from_table):
            source = "face_up" if from_table else "hand"
            return {"seat": seat, "cards": names(cards), "from": source, **_show_top(event)}
        case Drew(seat, cards):
            return {"seat": seat, "count": len(cards), "cards": names(cards) if sees(sight, seat) else None}
        case PickedUp(seat, cards):
            return {"seat": seat, "cards": names(cards)}
        case Burned(seat, count):
            return {"seat": seat, "count": count}
        case Chanced(seat, card, fits):
            return {"seat": seat, "card": NAMES[card], "fits": fits, **_show_top(event)}
        case Flipped(seat, position, card, fits):
            return {"seat": seat, "position": position, "card": NAMES[card], "fits": fits, **_show_top(event)}
        case Skipped(seat) | KeptTurn(seat):
            return {"seat": seat}
        case PositionRepeated():
            return {}
        case Swapped(seat, card, position, taken):
            return {"seat": seat, "card": NAMES[card], "position": position, "taken": NAMES[taken]}
        case Stacked(seat, card, onto, position):
            return {"seat": seat, "card": NAMES[card], "onto": onto, "position": position}
        case Dealt(deal):
            return _show_deal(deal, sight)
    raise TypeError(f"Vändtia has no event {event.type}")


def move_behind(event: Json) -> Json | None:
    if event["type"] not in _MOVES:
        return None
    move, fields = _MOVES[event["type"]]
    return {"type": move} | {field: event[source] for field, source in fields.items()}


def _show_top(event: Played | Chanced | Flipped) -> Json:
    recorded = {} if event.top is None else {"top": RANK_NAMES.get(event.top)}
    return {**recorded, "or_lower": event.or_lower}


def _present(face_down: tuple[Card | None, ...]) -> tuple[bool, ...]:
    return tuple(card is not None for card in face_down)


@cache
def _named(ranks: int) -> tuple[str, ...]:
    """The cache wins 7% of the time that a move and its views take."""
    return tuple(name for rank, name in RANK_NAMES.items() if includes(ranks, rank))


def _show_deal(deal: Deal, sight: Sight) -> Json:
    shown = {
        "counts": [len(hand) for hand in deal["hands"]],
        "hands": [names(hand) if sees(sight, seat) else None for seat, hand in enumerate(deal["hands"])],
        "face_up": nested_names(deal["face_up"]),
        "face_down": [len(cards) for cards in deal["face_down"]],
        "stock": len(deal["stock"]),
    }
    if sight == ALL:
        shown |= {"face_down_cards": nested_names(deal["face_down"]), "stock_cards": names(deal["stock"])}
    return shown
