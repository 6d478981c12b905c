"""Characters that are prepared apart from play: staged unseen by the GM, or brought in from files."""
