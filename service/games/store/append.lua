-- Append commands' events if the stream still ends as the caller saw it, and note all that follows from them.
-- An error would keep earlier writes, so every check comes first.
local stream, due_set, index, usage, finished = unpack(KEYS)
local id, last_version, last_payload, due, wake_up, receipt, field, meter = unpack(ARGV, 1, 8)
local retry_key, today, yesterday = unpack(KEYS, 6, 8)

local function offer(ARGV)
$OFFER
end

if receipt ~= '' then
  local earlier = redis.call('GET', retry_key)
    or field ~= '' and (redis.call('HGET', today, field) or redis.call('HGET', yesterday, field))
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
-- is over is to be archived, what goes in the feed, and whom to wake. Last comes any job, with all its terms.
-- A wake-up comes after its write, so one that an ACL forbids must not fail the script.
for i = 9, #ARGV, 2 do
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
  elseif what == 'wake' then
    redis.pcall('PUBLISH', value, wake_up)
  elseif what == 'offer' then
    pcall(offer, {unpack(ARGV, i + 1)}) -- the sweeper makes up for a job that fails to be queued
    break
  else
    redis.call('XADD', stream, what .. '-0', '$FORMAT', value)
  end
end
if field ~= '' then
  redis.call('HSET', today, field, receipt)
  redis.call('EXPIRE', today, $DAY)
elseif receipt ~= '' then
  redis.call('SET', retry_key, receipt, 'EX', $DAY)
end
if due == '' then redis.call('ZREM', due_set, id) else redis.call('ZADD', due_set, due, id) end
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
