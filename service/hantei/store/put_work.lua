-- Keeps a work, unless one is there. It writes either way, so that a WAIT has something to wait for.
redis.call('SET', KEYS[1], redis.call('GET', KEYS[1]) or ARGV[1])
return 1
