-- Adds entries to a backend's log: pairs of a cursor and a notice. Each keeps its cursor, unless the log has
-- gone past that without it. Then it goes at the end, where every reader will still come to it.
local subscribed, log, seen = KEYS[1], KEYS[2], KEYS[3]

local function is_after(cursor, other)
    local at, sequence = cursor:match('(%d+)-(%d+)')
    local other_at, other_sequence = other:match('(%d+)-(%d+)')
    if at ~= other_at then return tonumber(at) > tonumber(other_at) end
    return tonumber(sequence) > tonumber(other_sequence)
end

local found = redis.call('HMGET', subscribed, 'since', 'horizon', 'latest')
if not found[1] then return 0 end
if not found[3] then redis.call('UNLINK', log) end
local latest = found[3] or found[1] .. '-0'
local horizon = redis.call('EXISTS', log) == 1 and found[2] or latest

for i = 1, #ARGV, 2 do
    local cursor, notice = ARGV[i], ARGV[i + 1]
    if is_after(cursor, latest) then
        latest = cursor
        redis.call('XADD', log, latest, 'notice', notice)
    elseif is_after(cursor, horizon) and #redis.call('XRANGE', log, cursor, cursor) == 0 then
        local at, sequence = latest:match('(%d+)-(%d+)')
        if redis.call('ZADD', seen, 'NX', at, cursor) == 1 then
            latest = at .. '-' .. string.format('%.0f', sequence + 1)
            redis.call('XADD', log, latest, 'notice', notice)
        end
    end
end
redis.call('HSET', subscribed, 'horizon', horizon, 'latest', latest)
-- The next append gives both their usual lives.
for _, key in ipairs({log, seen}) do
    if redis.call('TTL', key) == -1 then redis.call('EXPIRE', key, 7 * 24 * 3600) end
end
return 1
