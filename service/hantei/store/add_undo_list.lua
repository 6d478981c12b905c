-- Gives a session that has no undo list an empty one, as commit.lua writes it, that expires with the session.
local state, undo = KEYS[1], KEYS[2]

if redis.call('HEXISTS', state, 'snapshot') == 0 or redis.call('EXISTS', undo) == 1 then return 0 end
redis.call('RPUSH', undo, '')
local ttl = redis.call('PTTL', state)
if ttl >= 0 then redis.call('PEXPIRE', undo, ttl) end
return 1
