"""What a search can move along."""
