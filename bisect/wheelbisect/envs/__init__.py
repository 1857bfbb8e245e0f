"""Interpreters, native libraries and virtual environments."""
