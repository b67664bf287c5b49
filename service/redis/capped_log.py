"""The latest few of what people say, in a sorted set. Unlike a stream, it keeps no bytes of what is removed.

A member reads `KEY REQUEST TEXT`, by which a retry finds its first try. Its score is its id, and about its time.
"""

import secrets

from cardshed.domain.refusals import Refused

ADD = """
local function add(log, member, now, kept)
  local key, said = string.match(member, '^%S+ '), redis.call('ZRANGE', log, 0, -1, 'WITHSCORES')
  for i = 1, #said, 2 do
    if string.sub(said[i], 1, #key) == key then return {said[i], said[i + 1]} end
  end
  local id = string.format('%.0f', math.max(tonumber(now), tonumber(said[#said] or 0) + 1))
  redis.call('ZADD', log, id, member)
  redis.call('ZREMRANGEBYRANK', log, 0, -1 - kept)
  return {member, id}
end
"""
"""A Lua function for a script to begin with. It returns the member that is stored under that key, and its id."""


def new_member(text: bytes, retry: tuple[str, ...] | None) -> bytes:
    key, request, *_ = retry or (secrets.token_hex(16), "-")
    return f"{key} {request} ".encode() + text


def text_of(member: bytes) -> bytes:
    return member.split(b" ", 2)[2]


def with_text(member: bytes, text: bytes) -> bytes:
    return member.removesuffix(text_of(member)) + text


def require_same_request(stored: bytes, sent: bytes) -> None:
    if stored.split(b" ", 2)[1] != sent.split(b" ", 2)[1]:
        raise Refused("idempotency_key_reused", "key-reused")
