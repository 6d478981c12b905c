-- A page of failed deliveries, from after a time and an id: each one's time, notice and latest try.
local deliveries, failed = KEYS[1], KEYS[2]
local after_at, after_id, count = ARGV[1], ARGV[2], tonumber(ARGV[3])

local first = redis.call('ZCOUNT', failed, '-inf', '(' .. after_at)
for _, id in ipairs(redis.call('ZRANGEBYSCORE', failed, after_at, after_at)) do
    if id <= after_id then first = first + 1 end
end
local page, flat = {}, redis.call('ZRANGE', failed, first, first + count - 1, 'WITHSCORES')
for i = 1, #flat, 2 do
    local found = redis.call('HMGET', deliveries, flat[i], flat[i] .. ':tried')
    page[#page + 1] = {flat[i + 1], found[1], found[2] or ''}
end
return page
