-- Appends notices to a backend's log, and queues each for the webhooks that take it, unless it was seen lately.
-- After the backend's keys come three for each webhook. After the limits come the webhooks' ids, and then for
-- each notice its id, its JSON, and a 0 or 1 for each webhook.
local subscribed, log, seen, webhooks = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local now, seen_ms, max_age, max_notices = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])
local max_failed, channel = tonumber(ARGV[5]), ARGV[6]
local takers, TRIMMED_AT_ONCE = (#KEYS - 4) / 3, 500

local function whole(number) return string.format('%.0f', number) end

local found = redis.call('HMGET', subscribed, 'since', 'horizon', 'latest')
if not found[1] then return 0 end
if not found[3] then redis.call('UNLINK', log) end -- What an earlier subscription left.
local latest = found[3] or found[1] .. '-0'
local horizon = redis.call('EXISTS', log) == 1 and found[2] or latest

local function enqueue(taker, id, notice)
    local queue, deliveries, failed = KEYS[2 + 3 * taker], KEYS[3 + 3 * taker], KEYS[4 + 3 * taker]
    if redis.call('HEXISTS', webhooks, ARGV[6 + taker]) == 0 then return end
    if redis.call('HSETNX', deliveries, id, notice) == 0 then return end
    if redis.call('ZCARD', queue) < max_notices then return redis.call('ZADD', queue, ARGV[1], id) end
    redis.call('ZADD', failed, ARGV[1], id)
    if redis.call('ZCARD', failed) > max_failed then
        local oldest = redis.call('ZPOPMIN', failed)[1]
        redis.call('HDEL', deliveries, oldest, oldest .. ':tried')
    end
end

for i = 7 + takers, #ARGV, 3 do
    local id, notice, taken = ARGV[i], ARGV[i + 1], ARGV[i + 2]
    if redis.call('ZADD', seen, 'NX', ARGV[1], id) == 1 then
        -- Ids go by time, so that a cursor which is ahead of the log after a failover misses nothing new.
        local at, sequence = latest:match('(%d+)-(%d+)')
        latest = now > tonumber(at) and ARGV[1] .. '-0' or at .. '-' .. whole(sequence + 1)
        redis.call('XADD', log, latest, 'notice', notice)
        for taker = 1, takers do
            if taken:sub(taker, taker) == '1' then enqueue(taker, id, notice) end
        end
    end
end

local dropped = redis.call('XRANGE', log, '-', whole(math.max(now - max_age, 1)), 'COUNT', TRIMMED_AT_ONCE)
local excess = math.min(redis.call('XLEN', log) - max_notices, TRIMMED_AT_ONCE)
if excess > #dropped then dropped = redis.call('XRANGE', log, '-', '+', 'COUNT', whole(excess)) end
for _, entry in ipairs(dropped) do
    horizon = entry[1]
    redis.call('XDEL', log, horizon)
end
redis.call('HSET', subscribed, 'horizon', horizon, 'latest', latest)
redis.call('PEXPIRE', log, ARGV[3])
redis.call('ZREMRANGEBYSCORE', seen, '-inf', whole(now - seen_ms))
redis.call('PEXPIRE', seen, ARGV[2])
redis.pcall('PUBLISH', channel, latest) -- An ACL may forbid it. Streams also poll.
return 1
