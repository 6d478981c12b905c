"""Generates the official clients' types, and the Python client's blocking half."""
