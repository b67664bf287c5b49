"""The webhooks that are yet to be delivered. Only the oldest of each game is handed out, which keeps their order."""

from typing import NamedTuple

import msgpack

from cardshed.service.games.summary import TYPES, News
from cardshed.service.ladder.store import key
from cardshed.service.ladder.store.steps import Write
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

_QUEUE, _DUE, _PAUSE = key("webhooks"), key("webhooks-due"), key("webhooks-pause")
keys.leave_out_of_backups(_PAUSE)
# A member of the queue starts with its game's id, and then sorts by its place in that game.
_FIRST = """
local function first(id) return redis.call('ZRANGEBYLEX', KEYS[1], '[' .. id, '(' .. id .. '~', 'LIMIT', 0, 1)[1] end
"""
_CLAIM = f"""{_FIRST}
local claimed = {{}}
if tonumber(redis.call('GET', KEYS[3]) or 0) > tonumber(ARGV[1]) then return claimed end
for _, id in ipairs(redis.call('ZRANGEBYSCORE', KEYS[2], '-inf', ARGV[1], 'LIMIT', 0, ARGV[3])) do
  local member = first(id)
  if member then redis.call('ZADD', KEYS[2], ARGV[2], id) else redis.call('ZREM', KEYS[2], id) end
  claimed[#claimed + 1] = member
end
return claimed
"""
_REMOVE = f"""{_FIRST}
if redis.call('ZREM', KEYS[1], ARGV[2]) == 0 then return end
if first(ARGV[1]) then redis.call('ZADD', KEYS[2], ARGV[3], ARGV[1]) else redis.call('ZREM', KEYS[2], ARGV[1]) end
"""


class Message(NamedTuple):
    news: News
    metadata: str | None
    queued_at: int
    member: bytes


class WebhookQueue:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._claim, self._remove = map(redis.register_script, (_CLAIM, _REMOVE))

    def writes(self, news: News, metadata: str | None, now: int) -> list[Write]:
        id = news.summary.game_id
        place = f"{id}{news.summary.version:08x}{TYPES.index(news.type)} ".encode()
        member = place + msgpack.packb([news.pack(), metadata, now])
        return [Write("ZADD", _QUEUE, (0, member)), Write("ZADD", _DUE, ("NX", now, id))]

    def claim(self, now: int, until: int, most: int) -> list[Message]:
        """The messages that are due. They come due again at `until`, unless they are removed or put off."""
        return [
            Message(News.unpack(news), metadata, queued_at, member)
            for member in self._claim([_QUEUE, _DUE, _PAUSE], [now, until, most])
            for news, metadata, queued_at in [msgpack.unpackb(member.partition(b" ")[2])]
        ]

    def remove(self, message: Message, now: int) -> None:
        self._remove([_QUEUE, _DUE], [message.news.summary.game_id, message.member, now])

    def put_off(self, message: Message, until: int) -> None:
        self._redis.zadd(_DUE, {message.news.summary.game_id: until}, xx=True)

    def pause(self, now: int, milliseconds: int) -> None:
        """Hand out nothing for a while, to any worker."""
        self._redis.set(_PAUSE, now + milliseconds, px=milliseconds)

    def is_any_due(self, now: int) -> bool:
        return bool(self._redis.zcount(_DUE, "-inf", now)) and int(self._redis.get(_PAUSE) or 0) <= now

    def backlog(self) -> int:
        return int(self._redis.zcard(_QUEUE))
