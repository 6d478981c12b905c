"""The combat model from which the shipped Lost Worlds books are made. `python -m scripts.fighters --help`."""
