"""Arguments, terminal output and the one error boundary. Only this package prints."""
