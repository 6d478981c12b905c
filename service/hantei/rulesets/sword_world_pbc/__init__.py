"""Sword World PBC: Sword World RPG played with cards in place of 2D6."""
