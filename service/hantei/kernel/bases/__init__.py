"""Commands and events that most games have, for a ruleset to extend under the names that it serves."""
