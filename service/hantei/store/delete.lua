-- Deletes a session. Given an attempt, it leaves that attempt's record for a while, for a retry to find.
local attempt, record, ttl, channel = ARGV[1], ARGV[2], ARGV[3], ARGV[4]

redis.call('UNLINK', unpack(KEYS))
if attempt ~= '' then
    redis.call('HSET', KEYS[1], attempt, record)
    redis.call('EXPIRE', KEYS[1], ttl)
end
redis.call('PUBLISH', channel, 'deleted')
return 1
