"""`hantei backup` and `hantei restore`: the file, writing it from Redis, and reading it back."""
