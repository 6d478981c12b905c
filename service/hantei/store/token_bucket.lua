-- Draws from a token bucket, by Redis's own clock so that replicas need not agree on the time.
-- Answers how much was drawn: at least `least` and at most `most`, or else 0 and the seconds to wait.
local bucket = KEYS[1]
local size, period = tonumber(ARGV[1]), tonumber(ARGV[2])
local least, most = tonumber(ARGV[3]), tonumber(ARGV[4])

local clock = redis.call('TIME')
local now = tonumber(clock[1]) * 1000 + math.floor(tonumber(clock[2]) / 1000)
local stored = redis.call('HMGET', bucket, 'level', 'at')
local elapsed = math.max(0, now - (tonumber(stored[2]) or now)) / 1000
local level = math.min(size, (tonumber(stored[1]) or size) + elapsed * size / period)

if level < least then
    return {0, math.ceil((least - level) * period / size)}
end
local drawn = math.min(most, math.floor(level))
redis.call('HSET', bucket, 'level', tostring(level - drawn), 'at', string.format('%.0f', now))
redis.call('EXPIRE', bucket, period)
return {drawn, 0}
