-- Adds, replaces or deletes an endpoint, and keeps its backend subscribed while it has one. Returns the
-- attempt's record, which is an earlier try's if there was one; 0 after a lost race; or -1 at the limit.
local subscribed, webhooks, attempt = KEYS[1], KEYS[2], KEYS[3]
local id, expected, new, created_at = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local limit, record, seconds = tonumber(ARGV[5]), ARGV[6], ARGV[7]

local recorded = record ~= '' and redis.call('GET', attempt)
if recorded then return recorded end
if (redis.call('HGET', webhooks, id) or '') ~= expected then return 0 end
if limit > 0 and redis.call('HLEN', webhooks) >= limit then return -1 end

if new ~= '' then
    redis.call('HSET', webhooks, id, new)
    redis.call('HSETNX', subscribed, 'since', created_at)
    redis.call('PERSIST', subscribed)
else
    redis.call('HDEL', webhooks, id)
    redis.call('UNLINK', KEYS[4], KEYS[5], KEYS[6])
    if redis.call('EXISTS', webhooks) == 0 then
        redis.call('PEXPIREAT', subscribed, redis.call('HGET', subscribed, 'streamed_until') or 1)
    end
end
if record ~= '' then redis.call('SET', attempt, record, 'EX', seconds) end
return record
