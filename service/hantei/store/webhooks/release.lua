-- Ends a claim on a webhook, unless something has been scheduled for it since.
local member, lease_ends, next_due = ARGV[1], tonumber(ARGV[2]), ARGV[3]

if tonumber(redis.call('ZSCORE', KEYS[1], member) or 0) ~= lease_ends then return 0 end
if next_due == '' then return redis.call('ZREM', KEYS[1], member) end
return redis.call('ZADD', KEYS[1], next_due, member)
