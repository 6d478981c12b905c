"""One table in memory: read an input, play, journal, undo, and tell each seat its share.

The server, `hantei simulate`, `hantei verify` and `hantei.open_table` all play through it.
"""
