"""Backends' webhooks: their endpoints, the deliveries that each is owed, and when those are due."""
