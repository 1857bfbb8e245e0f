"""The JSON that is printed and stored."""
