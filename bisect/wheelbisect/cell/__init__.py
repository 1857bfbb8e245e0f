"""One repro in one fresh process."""
