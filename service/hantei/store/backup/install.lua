-- Puts a staged session in place, whole. The keys are the session's three, then the three that were staged.
local replace, expires_at, channel = ARGV[1] == 'replace', tonumber(ARGV[2]), ARGV[3]

local function discard(outcome)
    redis.call('UNLINK', KEYS[4], KEYS[5], KEYS[6])
    return outcome
end

-- A chunk is staged twice if its reply was lost, and not at all if a failover lost it.
for i, size_of in ipairs({'HLEN', 'LLEN', 'LLEN'}) do
    if redis.call(size_of, KEYS[i + 3]) ~= tonumber(ARGV[i + 3]) then return discard('incomplete') end
end
if not replace and redis.call('EXISTS', KEYS[1]) == 1 then return discard('kept') end

for i = 1, 3 do
    if redis.call('EXISTS', KEYS[i + 3]) == 0 then
        redis.call('UNLINK', KEYS[i])
    else
        redis.call('RENAME', KEYS[i + 3], KEYS[i])
        if expires_at > 0 then redis.call('PEXPIREAT', KEYS[i], expires_at) else redis.call('PERSIST', KEYS[i]) end
    end
end
redis.pcall('PUBLISH', channel, 'restored') -- An ACL may forbid it. Streams also poll.
return 'restored'
