-- Put a task in line, by start-time fair queueing: first among addresses, and then among an address's players.
-- Each has a virtual time, which its tasks move on by their cost. Whoever has asked for little starts at the time
-- of the latest turn, and so goes ahead of any backlog.
local addresses, clock, bell, _, _, jobs = unpack(KEYS)
local role, line, task, now, cost = unpack(ARGV, 1, 5)
local prefix = 'cardshed:line:' .. line

if redis.call('ZADD', prefix .. ':tasks', 'NX', now, task) == 1 then
  local address, player, fewest
  for i = 6, #ARGV, 2 do
    local waiting = redis.call('ZCARD', prefix .. ':of:' .. ARGV[i])
    if not fewest or waiting < fewest then address, player, fewest = ARGV[i], ARGV[i + 1], waiting end
  end

  -- An address's share holds its own virtual time, and for each line that of its players' latest turn.
  local share = 'cardshed:share:' .. role .. ':' .. address
  local players_share = share .. ':' .. line .. ':' .. player
  local addresses_time, latest_turn = unpack(redis.call('HMGET', share, 'until', line))
  local place = math.max(tonumber(latest_turn or 0), tonumber(redis.call('GET', players_share) or 0))
  redis.call('ZADD', prefix .. ':of:' .. address, place, cost .. ' ' .. task)
  redis.call('SET', players_share, place + cost, 'EX', 60)
  redis.call('PERSIST', share)

  local turn = math.max(tonumber(redis.call('GET', clock) or 0), tonumber(addresses_time or 0))
  redis.call('ZADD', addresses, 'NX', turn, address)
  redis.call('ZADD', bell, 0, 'ring')
end
return redis.call('LLEN', jobs)
