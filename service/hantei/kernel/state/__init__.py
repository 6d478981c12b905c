"""What a session keeps, and what a command changes: the game, the table, chance and the log."""
