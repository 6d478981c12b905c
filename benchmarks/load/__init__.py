"""The load generator. It shares a core with Redis, so it does little besides checking each answer."""
