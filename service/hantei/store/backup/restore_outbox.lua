-- Puts back the notices that a deleted session had yet to send, unless there is a session of that id here.
if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end
redis.call('HSET', KEYS[1], 'alarm', ARGV[1], 'outbox', ARGV[2])
redis.call('EXPIRE', KEYS[1], 24 * 3600)
return 1
