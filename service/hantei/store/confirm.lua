-- Writes an attempt's record over itself, if it is there. A WAIT that follows on the same connection then
-- covers everything written before, the attempt's commit included.
local state, attempt, record = KEYS[1], ARGV[1], ARGV[2]

if redis.call('HGET', state, attempt) ~= record then return 0 end
redis.call('HDEL', state, '') -- Deletes nothing, but after any write a full Redis lets the script finish.
redis.call('HSET', state, attempt, record)
return 1
