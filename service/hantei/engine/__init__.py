"""One table in memory. The server, replay and simulation all play through it."""
