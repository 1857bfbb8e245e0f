"""Where builds come from: settings, page formats, the client."""
