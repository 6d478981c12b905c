"""What a Lost Worlds table's log can say."""
