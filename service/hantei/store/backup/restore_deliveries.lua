-- Adds the deliveries that a webhook lacks. Each is an id, a notice, its latest try, a time, and 1 if it failed.
local webhooks, queue, deliveries, failed = KEYS[1], KEYS[2], KEYS[3], KEYS[4]

if redis.call('HEXISTS', webhooks, ARGV[1]) == 0 then return 0 end
for i = 2, #ARGV, 5 do
    local id, notice, tried, at = ARGV[i], ARGV[i + 1], ARGV[i + 2], ARGV[i + 3]
    if redis.call('HSETNX', deliveries, id, notice) == 1 then
        if tried ~= '' then redis.call('HSET', deliveries, id .. ':tried', tried) end
        redis.call('ZADD', ARGV[i + 4] == '1' and failed or queue, at, id)
    end
end
return 1
