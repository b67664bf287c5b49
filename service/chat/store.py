"""A game's latest chat messages, in a sorted set. Unlike a stream, it keeps no bytes of a message that is removed."""

import secrets
from typing import NamedTuple

import orjson

from cardshed.domain.refusals import Refused
from cardshed.service.games.store.appends import Retry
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


class Message(NamedTuple):
    at: int
    player: str
    name: str
    seat: int
    text: str | None
    phrase: str | None


class ChatStore:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._add = redis.register_script(_ADD)

    def add(self, game: str, message: Message, retry: Retry | None) -> tuple[int, Message]:
        key, request = retry or (secrets.token_hex(16), "-")
        member = f"{key} {request} ".encode() + orjson.dumps(tuple(message))
        stored = self._add([keys.chat(game), keys.game(game)], [key, member, message.at, KEPT])
        if not stored:
            raise Refused("not_found", "no-such-game")
        if stored[0].split()[1].decode() != request:
            raise Refused("idempotency_key_reused", "key-reused")
        return int(float(stored[1])), _message(stored[0])

    def after(self, game: str, id: int, count: int = KEPT) -> list[tuple[int, Message]]:
        """Messages with their ids, oldest first."""
        stored = self._redis.zrangebyscore(keys.chat(game), f"({id}", "+inf", 0, count, withscores=True)
        return [(int(score), _message(member)) for member, score in stored]

    def erase(self, game: str, player: str) -> None:
        stored = self._redis.zrange(keys.chat(game), 0, -1)
        if theirs := [member for member in stored if _message(member).player == player]:
            self._redis.zrem(keys.chat(game), *theirs)


def _message(member: bytes) -> Message:
    return Message(*orjson.loads(member.split(maxsplit=2)[2]))
