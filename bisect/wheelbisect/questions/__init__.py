"""From what the user gave to what is asked: the repro, the package, the ends and what to install."""
