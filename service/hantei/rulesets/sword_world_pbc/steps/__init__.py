"""Resolutions that span requests, and what each does to the table when it ends."""
