"""What the API allows a viewer, and what a request from the page would come to. Both ask `decide`."""

import json
from urllib.parse import parse_qs, urlsplit

from cardshed.domain.moves import Move
from cardshed.domain.refusals import Refused
from cardshed.domain.table.commands import (
    Act,
    Close,
    Hurry,
    Join,
    Leave,
    Moment,
    OfferRematch,
    Start,
    bot_occupant,
)
from cardshed.domain.table.decide import decide
from cardshed.domain.table.evolve import evolve
from cardshed.domain.table.seats import reservation_of
from cardshed.service.games.rematch import standing_invite
from tests.domain.dsl import occupant


def _entry(table, command):
    """None if it is refused."""
    if command is None or (isinstance(command, OfferRematch) and table.setup.tournament):
        return None
    try:
        return decide(table, command, Moment(table.at, "0" * 64))
    except Refused:
        return None


def effect(table, command):
    """Two commands with the same events are the same to a player."""
    entry = _entry(table, command)
    return entry and repr(entry.events)


def _join(table, viewer, invite, next_round):
    if viewer.is_member and table.setup.club and invite != table.invite:
        invite = standing_invite(table, viewer.player)
    return Join(viewer.player, occupant(viewer.player), invite=invite, next_round=next_round)


def _ready(table, player):
    seat = table.seat_of(player)
    return None if seat is None or table.status == "playing" else Act(seat, Move("ready"))


def allowed(table, viewer, invite):
    """By name. The page leaves the choice among open seats to the server."""
    by, seats = viewer.player, range(len(table.seats))
    commands = {
        "sit" if table.status != "playing" else "return": _join(table, viewer, invite, False),
        "sit" if table.status != "playing" else "reserve": _join(table, viewer, invite, True),
        **{f"{_freeing(table, by, seat)} {seat}": Leave(by, seat) for seat in seats},
        **{f"seat-bot {seat}": Join(by, bot_occupant("normal"), seat) for seat in seats},
        "hurry": Hurry(by),
        "ready": _ready(table, by),
        "close": Close(by),
        "rematch": OfferRematch(by, "next", table.rematch),
    }
    if table.open_seats:
        commands |= {"start-with-bots": Start(by), "start-without": Start(by, None)}
    elif table.turn and by not in table.awaited:  # a host who is awaited gets ready first
        commands["deal-now"] = Start(by)
    return {name: done for name, command in commands.items() if (done := effect(table, command))}


def _freeing(table, by, number):
    seat = table.seats[number]
    if seat.reserved:
        return "cancel" if seat.reserved.player == by else "free-reservation"
    return "leave" if seat.player == by else "free-person" if seat.player else "free-bot"


def command_behind(table, viewer, pressed):
    """As the routes make it. None if they would refuse the request themselves."""
    by, address, body = viewer.player, urlsplit(pressed["path"]), json.loads(pressed["body"] or "{}")
    match pressed["method"], *address.path.split("/")[2:]:
        case "POST", "seats" if body.get("bot"):
            return Join(by, bot_occupant(body["bot"]), body["seat"])
        case "POST", "seats":
            return _join(table, viewer, body.get("invite"), body["next_round"])
        case "DELETE", "seats", seat:
            [meant] = parse_qs(address.query).get("player", [None])
            is_theirs = not meant or int(seat) in (table.find_seat(meant), reservation_of(table, meant))
            return Leave(by, int(seat)) if is_theirs else None
        case "POST", "start":
            return Start(by) if body["bots"] else Start(by, None)
        case "POST", "moves" if body["type"] == "ready":
            return _ready(table, by)
        case "POST", "hurry":
            return Hurry(by)
        case "POST", "close":
            return Close(by)
        case "POST", "rematch":
            return OfferRematch(by, "next", table.rematch)
    raise AssertionError(f"no command is known for {pressed}")


def false_warnings(table, command, warning):
    """The things that a warning says and that would not happen, or leaves out although they would."""
    if not isinstance(command, Leave) or not warning:
        return []
    after, seat = evolve(table, _entry(table, command)), table.seats[command.seat]
    is_own, ends = seat.player == command.by, after.is_over or (after.deserted and not table.deserted)
    is_playing, is_usual = table.status == "playing", is_own and not table.setup.tournament
    forfeits = is_usual and table.setup.quitting_forfeits and after.member(command.by).forfeited > 0
    is_bots = bool(seat.bot and not seat.reserved)
    happens = {
        "the game ends": ends,
        "opens for someone else": (is_usual or is_bots) and not is_playing and not ends,
        "Unless you are back": forfeits and after.takes_people_back,
        "you cannot come back": forfeits and not after.takes_people_back,
        "counts as yours": is_usual
        and is_playing
        and not forfeits
        and table.holds_cards(command.seat)
        and table.dealt_to(command.seat).player == command.by,
        "take your seat back": is_usual and is_playing and not ends,
        "can reserve the seat": is_bots and is_playing and command.seat in after.free_seats,
        "stops working": after.invite != table.invite and not ends,
    }
    return [words for words, does in happens.items() if (words in warning) != does]
