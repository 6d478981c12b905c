-- Returns the alarms that are due, earliest first, and puts them off until the end of the claimant's lease.
local now, lease_ends, count = ARGV[1], ARGV[2], ARGV[3]

local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now, 'LIMIT', 0, count)
for _, alarm in ipairs(due) do redis.call('ZADD', KEYS[1], lease_ends, alarm) end
return due
