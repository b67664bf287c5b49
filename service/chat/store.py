"""A game's latest chat messages. They are archived with their game, and come back with it when they are to change."""

from functools import partial
from typing import NamedTuple

import orjson

from cardshed.domain.refusals import Refused
from cardshed.service.games.store.retries import Retry
from cardshed.service.games.store.transfers import Transfers
from cardshed.service.redis import capped_log, keys
from cardshed.service.redis.connection import Client

KEPT = 200
_ADD = f"""{capped_log.ADD}
if redis.call('EXISTS', KEYS[2]) == 0 then return false end
return add(KEYS[1], unpack(ARGV))
"""
_REPLACE = """
for i = 1, #ARGV, 3 do
  if redis.call('ZREM', KEYS[1], ARGV[i]) == 1 then redis.call('ZADD', KEYS[1], ARGV[i + 1], ARGV[i + 2]) end
end
"""


class Message(NamedTuple):
    at: int
    player: str
    name: str
    seat: int
    text: str | None
    phrase: str | None


class ChatStore:
    def __init__(self, redis: Client, transfers: Transfers) -> None:
        self._redis, self._transfers = redis, transfers
        self._add = redis.register_script(_ADD)
        self._replace = redis.register_script(_REPLACE)

    def add(self, game: str, message: Message, retry: Retry | None) -> tuple[int, Message]:
        member = capped_log.new_member(orjson.dumps(tuple(message)), retry)
        add = partial(self._add, [keys.chat(game), keys.game(game)], [member, message.at, KEPT])
        while not (stored := add()):
            if not self._transfers.revive(game):
                raise Refused("not_found", "no-such-game")
        capped_log.require_same_request(stored[0], member)
        return int(float(stored[1])), _message(stored[0])

    def after(self, game: str, id: int) -> list[tuple[int, Message]]:
        """Messages with their ids, oldest first."""
        return [(score, _message(member)) for member, score in self._transfers.chat(game, id)]

    def erase(self, game: str, player: str) -> None:
        while theirs := [one for one, _ in self._transfers.chat(game) if _message(one).player == player]:
            self._transfers.revive(game)
            self._redis.zrem(keys.chat(game), *theirs)

    def rename(self, game: str, player: str, name: str) -> bool:
        """False if all their messages had that name already."""
        changes: list[bytes | int] = []
        for member, id in self._transfers.chat(game):
            if (message := _message(member)).player == player and message.name != name:
                said = orjson.dumps(tuple(message._replace(name=name)))
                changes += member, id, capped_log.with_text(member, said)
        if changes:
            self._transfers.revive(game)
            self._replace([keys.chat(game)], changes)
        return bool(changes)


def _message(member: bytes) -> Message:
    return Message(*orjson.loads(capped_log.text_of(member)))
