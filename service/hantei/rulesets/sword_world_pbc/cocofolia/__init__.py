"""A character as a Cocofolia sheet, written and read back by the same labels."""
