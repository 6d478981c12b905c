"""Aの魔法陣 (A's Magic Circle): players argue for their success elements, and the SD rules on them."""
