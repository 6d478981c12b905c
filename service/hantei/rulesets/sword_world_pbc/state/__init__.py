"""What a Sword World PBC table holds: `table` is the whole, and the other modules are its parts."""
