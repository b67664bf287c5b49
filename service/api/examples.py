"""Example replies for the reference. The rules play them, so they cannot go out of date."""

from marshmallow import Schema

from cardshed.domain.cards import parse_card
from cardshed.domain.moves import Json, Move
from cardshed.domain.table.commands import Act, Moment, Occupant, bot_occupant
from cardshed.domain.table.events import Created
from cardshed.domain.table.record import Record
from cardshed.domain.table.show import show_entry
from cardshed.domain.table.view import player_view
from cardshed.service.games.schemas.events import EventPage
from cardshed.service.games.schemas.view import View
from cardshed.service.players.schemas import Player, PlayerWithToken

_PLAYER = {"id": "5d1c0b7e9a34f862", "name": "North", "kind": "person"}
_MOMENT = Moment(1_798_804_800_000, "")


def of(schema: type[Schema]) -> Json | None:
    north, bot = (tuple(map(parse_card, hand.split())) for hand in ("8S 9D 9H", "7S 7H 10C KD 2H"))
    setup = Created(
        "7c0e5a9b31d84f26e0b1a4c3",
        "tienlen",
        {},
        2,
        _PLAYER["id"],
        "9f2c41d07a6be385",
        deal={"hands": (north, bot)},
    )
    record = Record(setup, [Occupant(_PLAYER["name"], _PLAYER["id"]), bot_occupant("normal")], _MOMENT)
    played = record.run(Act(1, Move("play", bot[:2])), _MOMENT)
    replies: dict[type[Schema], Json] = {
        Player: dict(_PLAYER),
        PlayerWithToken: _PLAYER | {"token": f"{_PLAYER['id']}.SECRET"},
        View: player_view(record.table, _PLAYER["id"]),
        EventPage: {"items": show_entry(record.table.ruleset, played, 0), "next": None},
    }
    return replies.get(schema)
