-- Records a try. A success always counts; an error only while the delivery is still under the same lease.
local queue, deliveries, failed = KEYS[1], KEYS[2], KEYS[3]
local id, lease_ends, outcome, at, tried, max_failed = ARGV[1], tonumber(ARGV[2]), ARGV[3], ARGV[4], ARGV[5], tonumber(ARGV[6])

if redis.call('HEXISTS', deliveries, id) == 0 then return 0 end
if outcome == 'delivered' then
    redis.call('ZREM', queue, id)
    redis.call('ZREM', failed, id)
    redis.call('HDEL', deliveries, id, id .. ':tried')
else
    if tonumber(redis.call('ZSCORE', queue, id) or 0) ~= lease_ends then return 0 end
    redis.call('ZREM', queue, id)
    redis.call('ZADD', outcome == 'again' and queue or failed, at, id)
    redis.call('HSET', deliveries, id .. ':tried', tried)
    for _ = 1, math.min(redis.call('ZCARD', failed) - max_failed, 100) do
        local oldest = redis.call('ZPOPMIN', failed)[1]
        redis.call('HDEL', deliveries, oldest, oldest .. ':tried')
    end
end
redis.call('HSET', deliveries, 'latest', tried)
return 1
