"""Which version of a Python package broke this, and which versions work? See `wheelbisect.api`."""

__version__ = "0.1.0"
