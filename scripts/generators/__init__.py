"""Tries client generators on the contracts. `python -m scripts.generators --help` says how."""
