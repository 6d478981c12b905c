-- What a session holds for an alarm that has rung. Only its current alarm is given the snapshot.
local state, journal, alarm = KEYS[1], KEYS[2], ARGV[1]

local found = redis.call('HMGET', state, 'alarm', 'outbox', 'reminded', 'link')
local is_current = found[1] == alarm
return {
    is_current and 1 or 0, found[4] and redis.call('LLEN', journal) or 0, found[2] or '', found[3] or '',
    is_current and redis.call('HGET', state, 'snapshot') or '',
}
