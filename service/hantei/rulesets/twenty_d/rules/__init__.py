"""What the rules do at a table, a module for each chapter. `arithmetic` has their sums."""
