"""`hantei matchup`: how two books fare against each other under best play, for people who write books."""
