"""What happens with no request: timeouts, reminders and webhooks. Any number of processes may do it."""
