-- Take the next job of the address whose turn it is. offer.lua explains the order.
-- A table that someone waits at comes with its latest entries.
local addresses, clock, bell, workers, served = unpack(KEYS)
local role, worker, now, brought = ARGV[1], ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[4])
local WORKER_SILENCE, LATELY = 3000, 60000

-- A removal comes first, since a Redis that is full then lets the script go on.
redis.call('HDEL', workers, worker)

-- A job cannot be interrupted. So while other addresses are about, none gets the last worker that it does not have.
local function held_back()
  local others, only = redis.call('HGETALL', workers), nil
  for i = 1, #others, 2 do
    local at, address = string.match(others[i + 1], '(%d+) (.*)')
    if math.abs(now - tonumber(at)) > WORKER_SILENCE then
      redis.call('HDEL', workers, others[i])
    elseif address == '' or (only and address ~= only) then
      return nil
    else
      only = address
    end
  end
  redis.call('ZREMRANGEBYSCORE', served, '-inf', now - LATELY)
  return redis.call('ZCARD', served) > 1 and only
end

local function take(address, turn)
  local share, job, cost, left = 'cardshed:share:' .. role .. ':' .. address, false, 0, 0
  for i = 5, #ARGV do
    local prefix = 'cardshed:queue:' .. ARGV[i]
    local first = not job and redis.call('ZPOPMIN', prefix .. ':of:' .. address) or {}
    if first[1] then
      cost, job = string.match(first[1], '(%d+) (.*)')
      redis.call('ZREM', prefix .. ':jobs', job)
      redis.call('HSET', share, ARGV[i], first[2])
    end
    left = left + redis.call('ZCARD', prefix .. ':of:' .. address)
  end
  redis.call('SET', clock, turn)
  redis.call('HSET', share, 'until', turn + cost)
  if left > 0 then
    redis.call('ZADD', addresses, turn + cost, address)
  else
    redis.call('ZREM', addresses, address)
    redis.call('EXPIRE', share, 60)
  end
  redis.call('ZADD', served, now, address)
  redis.call('PEXPIRE', served, LATELY)
  if redis.call('EXISTS', addresses) == 1 then redis.call('ZADD', bell, 0, 'ring') else redis.call('DEL', bell) end
  return job
end

local first_two = redis.call('ZRANGE', addresses, 0, 1, 'WITHSCORES')
local i = first_two[1] and first_two[1] == held_back() and 3 or 1
local job = first_two[i] and take(first_two[i], tonumber(first_two[i + 1]))
redis.call('HSET', workers, worker, ARGV[3] .. ' ' .. (first_two[i] or ''))
redis.call('PEXPIRE', workers, WORKER_SILENCE)
if not job then return false end

local id = brought > 0 and string.match(job, '^%["turns","(%x+)"')
local game = id and 'cardshed:{' .. string.sub(id, 1, 1) .. '}:game:' .. id
local latest = game and redis.pcall('XREVRANGE', game, '+', '-', 'COUNT', brought)
return {job, latest and not latest.err and latest or {}}
