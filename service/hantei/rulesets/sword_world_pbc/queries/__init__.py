"""Questions, which change nothing: about the rules alone, or about a table as one seat sees it."""
