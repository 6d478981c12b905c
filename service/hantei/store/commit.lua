-- Commits one command: all of it, or none. Returns 1 if it did, 0 if another command came first,
-- -1 if the session has lost a part, -2 if the log that a new copy inherits has, or the attempt's
-- record if this attempt was committed before.
local state, journal, undo, inherited = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local attempt, record, expected_link, link, snapshot, entry = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5], ARGV[6]
local undo_change, undo_depth, ttl, channel = tonumber(ARGV[7]), tonumber(ARGV[8]), tonumber(ARGV[9]), ARGV[10]
local position, outgoing, even_if_full = tonumber(ARGV[11]), ARGV[12], ARGV[13] == '1'
local alarm, outbox = ARGV[14], ARGV[15]

-- The attempt comes before the link, so that a commit whose reply was lost is not taken for a lost race.
local found = redis.call('HMGET', state, attempt, 'link', 'outbox')
if found[1] then return found[1] end
if (found[2] or '') ~= expected_link then return 0 end

-- A script that fails is not rolled back, so whatever could stop this one is found before it writes.
-- While a Cluster moves this slot away, a key that does not exist cannot be touched, even to create it.
local use_undo = undo_change ~= 0 or type(redis.pcall('EXISTS', undo)) == 'number'
local kept = use_undo and redis.call('LLEN', undo) or 0
if inherited and redis.call('LLEN', inherited) ~= position then return -2 end
if redis.call('LLEN', journal) ~= (inherited and 0 or position) or kept < -undo_change then return -1 end

-- A full Redis refuses a script's first write if it is a growing one, and no write after the first.
if even_if_full then redis.call('HDEL', state, attempt) end
redis.call('RPUSH', inherited or journal, entry)
if inherited then
    redis.call('RENAME', inherited, journal)
    redis.call('PERSIST', journal)
end
if use_undo and kept + undo_change == 0 then
    redis.call('RPUSH', undo, '') -- Keeps the key in existence, for when its slot moves.
end
if undo_change > 0 then
    redis.call('LPUSH', undo, outgoing)
    redis.call('LTRIM', undo, 0, undo_depth - 1)
elseif undo_change < 0 then
    redis.call('LTRIM', undo, -undo_change, -1)
elseif expected_link == '' then
    redis.call('DEL', state) -- What a deleted session of the same id may have left.
    if found[3] then redis.call('HSET', state, 'outbox', found[3]) end
end
redis.call('HSET', state, 'snapshot', snapshot, 'link', link, attempt, record)
if alarm ~= '' then redis.call('HSET', state, 'alarm', alarm) end
if outbox ~= '' then redis.call('HSET', state, 'outbox', (found[3] or '') .. outbox) end
if ttl > 0 then
    for _, key in ipairs({state, journal, use_undo and undo or nil}) do redis.call('EXPIRE', key, ttl) end
end
redis.pcall('PUBLISH', channel, position) -- An ACL may forbid it. Streams also poll.
return 1
