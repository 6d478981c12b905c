-- Deletes a session. Given an attempt, it leaves that attempt's record for a while, for a retry to find.
local state, journal, undo = KEYS[1], KEYS[2], KEYS[3]
local attempt, record, ttl, channel = ARGV[1], ARGV[2], ARGV[3], ARGV[4]

-- While a Cluster moves this slot away, a key that does not exist cannot be touched, even to create it.
-- So a missing undo list may raise an error, and the state is emptied around the record.
redis.call('UNLINK', journal)
redis.pcall('UNLINK', undo)
if attempt == '' then
    redis.call('UNLINK', state)
else
    redis.call('HSET', state, attempt, record)
    for _, field in ipairs(redis.call('HKEYS', state)) do
        if field ~= attempt then redis.call('HDEL', state, field) end
    end
    redis.call('EXPIRE', state, ttl)
end
redis.pcall('PUBLISH', channel, 'deleted') -- An ACL may forbid it. Streams also poll.
return 1
