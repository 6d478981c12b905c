"""Rules tested as data: TOML files that say what is sent and what must come of it."""
