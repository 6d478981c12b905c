"""Delivering notices to backends' endpoints, by the Standard Webhooks specification."""
