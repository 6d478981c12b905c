-- Returns the horizon, the cursor after which the log is whole; and the entries after a cursor, or after that.
local subscribed, log = KEYS[1], KEYS[2]
local after, count = ARGV[1], ARGV[2]

local found = redis.call('HMGET', subscribed, 'since', 'horizon', 'latest')
if not found[1] then return {'', {}} end
if not found[3] then return {found[1] .. '-0', {}} end
if redis.call('EXISTS', log) == 0 then return {found[3], {}} end
return {found[2], redis.call('XRANGE', log, '(' .. (after ~= '' and after or found[2]), '+', 'COUNT', count)}
