-- Stores a work, unless it is there. It writes either way, so that a WAIT has something to wait for.
local work, content = KEYS[1], ARGV[1]

local stored = redis.call('GET', work)
if stored then
    redis.call('PERSIST', work) -- Changes nothing, but after any write a full Redis lets the script finish.
end
redis.call('SET', work, stored or content)
return 1
