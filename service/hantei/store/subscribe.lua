-- Keeps a backend subscribed until a time, or for as long as it has a webhook. Returns since when it has been.
local subscribed, webhooks = KEYS[1], KEYS[2]
local now, streamed_until = ARGV[1], ARGV[2]

redis.call('HSETNX', subscribed, 'since', now)
local found = redis.call('HMGET', subscribed, 'since', 'streamed_until')
if tonumber(found[2] or 0) > tonumber(streamed_until) then streamed_until = found[2] end
redis.call('HSET', subscribed, 'streamed_until', streamed_until)
if redis.call('EXISTS', webhooks) == 0 then redis.call('PEXPIREAT', subscribed, streamed_until) end
return found[1]
