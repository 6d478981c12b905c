"""Statuses: named conditions, such as Sleep, that run out in a game's own time and may carry its effects."""
