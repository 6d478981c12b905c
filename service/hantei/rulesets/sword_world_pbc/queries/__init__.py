"""Questions, which change nothing: about the rules alone, or about a table as one seat sees it."""

from . import lookups, rule_odds, seat_odds

CHAPTERS = (lookups, rule_odds, seat_odds)
