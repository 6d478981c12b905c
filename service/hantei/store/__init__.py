"""Everything that Hantei keeps, on Redis. This layer moves bytes and knows no game."""
