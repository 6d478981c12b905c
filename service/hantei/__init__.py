"""Hantei (判定): a referee behind an API for five Japanese tabletop rule sets."""
