"""What a 20D table holds: `table` is the whole, and the other modules are its parts."""
