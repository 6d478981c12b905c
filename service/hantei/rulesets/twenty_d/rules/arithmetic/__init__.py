"""The sums of the rules, with no session: commands, queries and the chat dice share them."""
