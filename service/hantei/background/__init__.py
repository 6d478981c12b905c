"""What happens with no request: timeouts, bots' moves and webhooks. Any number of processes may do it."""
