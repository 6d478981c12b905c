-- A session at one moment, less its journal and attempts, which only grow and so can be read after.
local state, journal, undo = KEYS[1], KEYS[2], KEYS[3]

local found = redis.call('HMGET', state, 'snapshot', 'link', 'alarm', 'outbox', 'reminded')
return {
    found[1], found[2], redis.call('PTTL', state), redis.call('LRANGE', undo, 0, -1),
    redis.call('LLEN', journal), redis.call('LINDEX', journal, -1), found[3], found[4], found[5],
}
