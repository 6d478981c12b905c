-- Moves failed deliveries back to the queue, with all their tries ahead of them. Returns how many it found.
local queue, deliveries, failed = KEYS[1], KEYS[2], KEYS[3]

local resent = 0
for i = 2, #ARGV do
    if redis.call('ZREM', failed, ARGV[i]) == 1 then
        redis.call('HDEL', deliveries, ARGV[i] .. ':tried')
        redis.call('ZADD', queue, ARGV[1], ARGV[i])
        resent = resent + 1
    end
end
return resent
