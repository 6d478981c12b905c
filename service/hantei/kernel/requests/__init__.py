"""What seats send: commands and queries, and the action list that offers them."""
