-- Subscribes a backend as it was, unless it is subscribed here, and adds its endpoints with HSET or HSETNX.
local subscribed, log, webhooks = KEYS[1], KEYS[2], KEYS[3]
local put, since, streamed_until, horizon = ARGV[1], ARGV[2], ARGV[3], ARGV[4]

if redis.call('HSETNX', subscribed, 'since', since) == 1 then
    redis.call('UNLINK', log)
    redis.call('HSET', subscribed, 'horizon', horizon, 'latest', horizon)
end
local here = redis.call('HGET', subscribed, 'streamed_until')
if tonumber(here or 0) > tonumber(streamed_until) then streamed_until = here end
redis.call('HSET', subscribed, 'streamed_until', streamed_until)
for i = 5, #ARGV, 2 do redis.call(put, webhooks, ARGV[i], ARGV[i + 1]) end
if redis.call('EXISTS', webhooks) == 1 then
    redis.call('PERSIST', subscribed)
else
    redis.call('PEXPIREAT', subscribed, streamed_until)
end
return 1
