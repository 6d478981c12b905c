-- Adds to a temporary key that a restore is filling. The key expires if the restore never finishes.
redis.call(ARGV[1], KEYS[1], unpack(ARGV, 2))
redis.call('EXPIRE', KEYS[1], 3600)
return 1
