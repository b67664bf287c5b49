-- Append commands' events if the stream still ends as the caller saw it, and note all that follows from them.
-- An error would keep earlier writes, so every check comes first.
local stream, due_set, index, usage, finished = unpack(KEYS)
local id, last_version, last_payload, due, wake_up, receipt, meter = unpack(ARGV, 1, 7)
local retry_key = receipt ~= '' and KEYS[6]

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

-- The rest comes in pairs: first each entry's version and payload, then what changes in the lists, when a game that
-- is over is to be archived, and what goes in the feed.
-- A wake-up comes after its write, so one that an ACL forbids must not fail the script.
for i = 8, #ARGV, 2 do
  local what, value = ARGV[i], ARGV[i + 1]
  if what == '+' then
    redis.call('ZADD', index, 0, value)
  elseif what == '-' then
    redis.call('ZREM', index, value)
  elseif what == 'over' then
    redis.call('ZADD', finished, value, id)
  elseif what == 'feed' then
    redis.call('XADD', KEYS[#KEYS], '*', 'e', value)
    redis.pcall('PUBLISH', '$FEED', '')
  else
    redis.call('XADD', stream, what .. '-0', '$FORMAT', value)
  end
end
if retry_key then redis.call('SET', retry_key, receipt, 'EX', 86400) end
if due == '' then redis.call('ZREM', due_set, id) else redis.call('ZADD', due_set, due, id) end
redis.pcall('PUBLISH', '$WAKE_UPS', wake_up)
if meter == '' then return 1 end

-- The game's usage: its size, the address that created it, and those of the players who answer for it.
local size, is_over, address, sender, answering = string.match(meter, '(%d+) (%d) (%S*) (%S*) (.*)')
redis.call('HINCRBY', usage, 'size', size)
if address ~= '' then redis.call('HSET', usage, sender, address) end
if address ~= '' and last_version == '0' then redis.call('HSET', usage, 'creator', address) end
local fields = redis.call('HGETALL', usage)
for i = 1, #fields, 2 do
  if not string.find(' size creator ' .. answering .. ' ', ' ' .. fields[i] .. ' ', 1, true) then
    redis.call('HDEL', usage, fields[i])
  end
end
if is_over == '1' then redis.call('DEL', usage) else redis.call('EXPIRE', usage, $USAGE_SECONDS) end
return fields
