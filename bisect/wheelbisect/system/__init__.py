"""Processes, locks and files: what every adapter needs from the operating system."""
