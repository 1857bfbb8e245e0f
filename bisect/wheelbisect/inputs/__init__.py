"""The forms that a repro comes in."""
