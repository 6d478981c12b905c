-- Adds entries to the log that a copy will inherit, unless a try whose reply was lost already has.
-- The key goes by itself if the copy is never committed.
local staged, length = KEYS[1], tonumber(ARGV[1])

if redis.call('LLEN', staged) == length then redis.call('RPUSH', staged, unpack(ARGV, 2)) end
redis.call('EXPIRE', staged, 600)
return 1
