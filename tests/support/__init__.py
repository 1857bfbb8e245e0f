"""Real parts for tests: generated wheels, an index on loopback, and the command as users run it."""
