"""Values, and pure decisions about them."""
