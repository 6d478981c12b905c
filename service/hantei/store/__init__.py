"""Storage on Redis. This layer reads and writes bytes, and knows nothing of the games."""
