-- A journal's entries from one index up to another, stopping early once they add up to a number of bytes.
local journal = KEYS[1]
local first, last, max_bytes = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])

local entries, size, step = {}, 0, 8
for from = first, last, step do
    for _, entry in ipairs(redis.call('LRANGE', journal, from, math.min(from + step - 1, last))) do
        entries[#entries + 1] = entry
        size = size + #entry
        if size >= max_bytes then return entries end
    end
end
return entries
