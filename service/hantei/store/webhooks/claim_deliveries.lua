-- Returns an endpoint, when its next delivery is due (or 0), and those that are due now, which it puts off
-- until the end of the claimant's lease.
local webhooks, queue, deliveries = KEYS[1], KEYS[2], KEYS[3]
local webhook, now, lease_ends, count = ARGV[1], ARGV[2], ARGV[3], ARGV[4]

local endpoint = redis.call('HGET', webhooks, webhook)
if not endpoint then return {'', 0, {}} end
local claimed = {}
for _, id in ipairs(count == '0' and {} or redis.call('ZRANGEBYSCORE', queue, '-inf', now, 'LIMIT', 0, count)) do
    local found = redis.call('HMGET', deliveries, id, id .. ':tried')
    if found[1] then
        redis.call('ZADD', queue, lease_ends, id)
        claimed[#claimed + 1] = {id, found[1], found[2] or ''}
    else
        redis.call('ZREM', queue, id)
    end
end
return {endpoint, redis.call('ZRANGE', queue, 0, 0, 'WITHSCORES')[2] or 0, claimed}
