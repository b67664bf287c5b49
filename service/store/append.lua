-- Append commands' events if the stream still ends as the caller saw it, and note all that follows from them.
-- An error would keep earlier writes, so every check comes first.
local stream, due_set, index = unpack(KEYS)
local id, last_version, last_payload, due, wake_up, receipt = unpack(ARGV, 1, 6)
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

-- The rest comes in pairs: first each entry's version and payload, then what changes in the lists and the feed.
-- A wake-up comes after its write, so one that an ACL forbids must not fail the script.
for i = 7, #ARGV, 2 do
  local what, value = ARGV[i], ARGV[i + 1]
  if what == '+' then
    redis.call('ZADD', index, 0, value)
  elseif what == '-' then
    redis.call('ZREM', index, value)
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
return 1
