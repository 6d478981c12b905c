-- Stores a persisted query, and evicts the oldest beyond the limit.
local text, age = KEYS[1], KEYS[2]
local hash, query, now, limit = ARGV[1], ARGV[2], ARGV[3], tonumber(ARGV[4])

redis.call('HSET', text, hash, query)
redis.call('ZADD', age, now, hash)
for _, oldest in ipairs(redis.call('ZRANGE', age, 0, -limit - 1)) do
    redis.call('HDEL', text, oldest)
    redis.call('ZREM', age, oldest)
end
return 1
