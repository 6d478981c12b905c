"""Sessions: who is calling, the one path that every command takes, and all that a seat can read."""
