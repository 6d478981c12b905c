"""The rules, by chapter: their arithmetic, what follows a command, and the steps at which they wait."""
