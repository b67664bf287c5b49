-- Append one command's events if the stream still ends as the caller saw it, and note all that follows from them.
-- An error would keep earlier writes, so every check comes first.
local stream, due_set, index = unpack(KEYS)
local id, last_payload, last_version, version, format, payload, due, channel, wake_up, receipt = unpack(ARGV)
local retry_key = receipt ~= '' and KEYS[4]

if retry_key then
  local earlier = redis.call('GET', retry_key)
  if earlier then return earlier end
end

-- The payload is compared too: after a failover, a cache can hold a version that was lost and written anew.
local last = redis.call('XREVRANGE', stream, '+', '-', 'COUNT', 1)[1]
if last then
  if last[1] ~= last_version .. '-0' or last[2][2] ~= last_payload then return 0 end
elseif last_version ~= '0' then
  return 0
end

redis.call('XADD', stream, version .. '-0', format, payload)
if retry_key then redis.call('SET', retry_key, receipt, 'EX', 86400) end
if due == '' then redis.call('ZREM', due_set, id) else redis.call('ZADD', due_set, due, id) end
-- The events are stored by now, so a wake-up that an ACL forbids must not fail the script.
for i = 11, #ARGV do
  local sign, rest = string.sub(ARGV[i], 1, 1), string.sub(ARGV[i], 2)
  if sign == '+' then
    redis.call('ZADD', index, 0, rest)
  elseif sign == '-' then
    redis.call('ZREM', index, rest)
  else -- an entry for the feed, whose key comes last. Its channel has the same name on every shard.
    redis.call('XADD', KEYS[#KEYS], '*', 'e', rest)
    redis.pcall('PUBLISH', 'cardshed:feed', '')
  end
end
redis.pcall('PUBLISH', channel, wake_up)
return 1
