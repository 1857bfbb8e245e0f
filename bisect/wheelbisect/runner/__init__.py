"""One repro in one environment."""
