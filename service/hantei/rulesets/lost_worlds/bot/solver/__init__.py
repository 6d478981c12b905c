"""Solves a duel without cards as a zero-sum game. It needs numpy, and is imported only when it is wanted."""
