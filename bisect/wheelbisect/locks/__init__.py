"""Readers for the lock files of uv, Poetry, PDM and pip, from the disk or from a git revision."""
