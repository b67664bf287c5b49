-- Queue a job, by start-time fair queueing: first among addresses, and then among an address's players.
-- Each has a virtual time, which its jobs move on by their cost. Whoever has asked for little starts at the time
-- of the latest turn, and so goes ahead of any backlog.
local addresses, clock, bell, role, queue, job, now, cost = unpack(ARGV, 1, 8)
local prefix = 'cardshed:queue:' .. queue

if redis.call('ZADD', prefix .. ':jobs', 'NX', now, job) == 1 then
  local address, player, fewest
  for i = 9, #ARGV, 2 do
    local waiting = redis.call('ZCARD', prefix .. ':of:' .. ARGV[i])
    if not fewest or waiting < fewest then address, player, fewest = ARGV[i], ARGV[i + 1], waiting end
  end

  -- An address's share holds its own virtual time, and for each queue that of its players' latest turn.
  local share = 'cardshed:share:' .. role .. ':' .. address
  local players_share = share .. ':' .. queue .. ':' .. player
  local addresses_time, latest_turn = unpack(redis.call('HMGET', share, 'until', queue))
  local place = math.max(tonumber(latest_turn or 0), tonumber(redis.call('GET', players_share) or 0))
  redis.call('ZADD', prefix .. ':of:' .. address, place, cost .. ' ' .. job)
  redis.call('SET', players_share, place + cost, 'EX', 60)
  redis.call('PERSIST', share)

  local turn = math.max(tonumber(redis.call('GET', clock) or 0), tonumber(addresses_time or 0))
  redis.call('ZADD', addresses, 'NX', turn, address)
  redis.call('ZADD', bell, 0, 'ring')
end
