"""A game's latest chat messages, in a sorted set. Unlike a stream, it keeps no bytes of a message that is removed.

The set is archived with its game, and comes back with it when it is to change.
"""

import secrets
from functools import partial
from typing import NamedTuple

import orjson

from cardshed.domain.refusals import Refused
from cardshed.service.games.store.appends import Retry
from cardshed.service.games.store.transfers import Transfers
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

KEPT = 200
# A member reads `KEY REQUEST JSON`, by which a retry finds its first try. Its score is its id.
_ADD = """
local chat, game, key, member, now, kept = KEYS[1], KEYS[2], unpack(ARGV)
if redis.call('EXISTS', game) == 0 then return false end
local messages = redis.call('ZRANGE', chat, 0, -1, 'WITHSCORES')
for i = 1, #messages, 2 do
  if string.sub(messages[i], 1, #key) == key then return {messages[i], messages[i + 1]} end
end
local id = string.format('%.0f', math.max(tonumber(now), tonumber(messages[#messages] or 0) + 1))
redis.call('ZADD', chat, id, member)
redis.call('ZREMRANGEBYRANK', chat, 0, -1 - kept)
return {member, id}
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
        key, request = retry or (secrets.token_hex(16), "-")
        member = f"{key} {request} ".encode() + orjson.dumps(tuple(message))
        add = partial(self._add, [keys.chat(game), keys.game(game)], [key, member, message.at, KEPT])
        while not (stored := add()):
            if not self._transfers.revive(game):
                raise Refused("not_found", "no-such-game")
        if stored[0].split()[1].decode() != request:
            raise Refused("idempotency_key_reused", "key-reused")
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
                changes += member, id, b" ".join([*member.split(maxsplit=2)[:2], said])
        if changes:
            self._transfers.revive(game)
            self._replace([keys.chat(game)], changes)
        return bool(changes)


def _message(member: bytes) -> Message:
    return Message(*orjson.loads(member.split(maxsplit=2)[2]))
