"""One file for each command, which wires the other parts together."""
