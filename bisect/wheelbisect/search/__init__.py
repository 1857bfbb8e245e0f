"""Strategies, which are pure, and the prober that runs what they ask for."""
