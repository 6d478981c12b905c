"""Reaching Redis: URLs, topologies, connections, and what their failures mean."""
