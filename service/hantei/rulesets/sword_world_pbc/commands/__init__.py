"""What the seats can do, a module for each chapter of the rules."""
