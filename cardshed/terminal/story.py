"""Events as sentences."""

from rich.text import Text

from cardshed.client import Json
from cardshed.terminal.text import cards, counted, name_of, ordinal

_ENDINGS = {
    "closed": "The host closed the game.",
    "deserted": "The game is over: everyone has left.",
    "too_long": "The game is over: it has reached the server's size limit.",
}


def tell(events: list[Json], view: Json) -> list[Text]:
    """A line for each event that the table does not already make plain. `view` gives the names."""
    lines = (_of_seat(event, view) if "seat" in event else _of_table(event, view) for event in events)
    return [line for line in lines if line]


def _of_seat(event: Json, view: Json) -> Text | None:
    seat = event["seat"]
    match event["type"]:
        case "seated":
            return Text(f"{event['name']} sat down in seat {seat}.", "dim")
        case "left":
            return Text(f"Seat {seat} was given up, and a bot plays on.", "dim")
        case "seat_opened":
            return Text(f"Seat {seat} is open.", "dim")
    deed = _deed(event, view)
    who = ("You", "cyan") if seat == view["you"] else name_of(view, seat)
    return Text.assemble(who, " ", *deed) if deed else None


def _deed(event: Json, view: Json) -> list[str | Text | tuple[str, str]]:
    match event["type"]:
        case "played":
            return ["played ", cards(event["cards"])]
        case "passed":
            return [("passed", "dim")]
        case "trick_won":
            return ["took the trick"]
        case "swapped":
            return ["swapped ", cards([event["card"]]), " for ", cards([event["taken"]])]
        case "stacked":
            onto = "your" if event["onto"] == view["you"] else f"{name_of(view, event['onto'])}'s"
            onto = "their own" if event["onto"] == event["seat"] != view["you"] else onto
            return ["stacked ", cards([event["card"]]), f" on {onto} pile"]
        case "drew" if event["cards"]:
            return ["drew ", cards(event["cards"])]
        case "chanced":
            return ["took a chance and turned ", cards([event["card"]])]
        case "flipped":
            return ["flipped ", cards([event["card"]])]
        case "picked_up":
            return [(f"picked up {counted(len(event['cards']), 'card')}", "yellow")]
        case "burned":
            return [(f"burned {counted(event['count'], 'card')}", "magenta")]
        case "went_out":
            return [(f"went out {ordinal(event['place'])}", "bold")]
        case "timed_out":
            return [("ran out of time, and a bot moved instead", "yellow")]
    return []


def _of_table(event: Json, view: Json) -> Text | None:
    match event["type"]:
        case "round_began":
            return Text(f"Round {event['round']} is dealt.", "bold")
        case "phase_began":
            return Text(f"Time to {event['phase']}.", "bold")
        case "round_ended":
            winner = event["places"].index(1)
            who = "You" if winner == view["you"] else name_of(view, winner)
            return Text(f"{who} won the round{' after a stalemate' * event['stalemate']}.", "bold green")
        case "host_changed":
            hosts = [seat["name"] for seat in view["seats"] if seat["player"] == event["host"]]
            return Text(f"{hosts[0]} is now the host.", "dim") if hosts else None
        case "finished":
            return Text(_ENDINGS.get(event["reason"], "The game is over."), "bold")
        case "abandoned":
            return Text("The game lay idle too long and was abandoned.", "bold")
    return None
