-- Deletes a session. It leaves for a while the attempt's record, if there is one, for a retry to find; and
-- given an alarm, the notices that are yet to be sent.
local state, journal, undo = KEYS[1], KEYS[2], KEYS[3]
local attempt, record, ttl, channel, alarm, outbox = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5], ARGV[6]

-- While a Cluster moves this slot away, a key that does not exist cannot be touched, even to create it.
-- So a missing undo list may raise an error, and the state is emptied around what is kept.
redis.call('UNLINK', journal)
redis.pcall('UNLINK', undo)
local kept = {}
if attempt ~= '' then kept[attempt] = record end
if alarm ~= '' then kept.alarm, kept.outbox = alarm, (redis.call('HGET', state, 'outbox') or '') .. outbox end
if next(kept) == nil then
    redis.call('UNLINK', state)
else
    for field, value in pairs(kept) do redis.call('HSET', state, field, value) end
    for _, field in ipairs(redis.call('HKEYS', state)) do
        if not kept[field] then redis.call('HDEL', state, field) end
    end
    redis.call('EXPIRE', state, ttl)
end
redis.pcall('PUBLISH', channel, 'deleted') -- An ACL may forbid it. Streams also poll.
return 1
