-- Records what a worker has done for a session. It never makes the key, which may have expired meanwhile.
local state, sent, reminded_until, finished_alarm = KEYS[1], ARGV[1], tonumber(ARGV[2]), ARGV[3]

local found = redis.call('HMGET', state, 'outbox', 'reminded', 'alarm', 'link')
-- Commits only append to the outbox. If it begins otherwise, another worker has sent this already.
if sent ~= '' and found[1] and found[1]:sub(1, #sent) == sent then
    if #found[1] == #sent then
        redis.call('HDEL', state, 'outbox')
    else
        redis.call('HSET', state, 'outbox', found[1]:sub(#sent + 1))
    end
end
if found[4] and reminded_until > tonumber(found[2] or 0) then redis.call('HSET', state, 'reminded', ARGV[2]) end
if found[3] == finished_alarm then redis.call('HDEL', state, 'alarm') end
return 1
