"""Typed records, their descriptions, and sentences in both languages."""
