"""From a point's runs to the label that a search compares. All pure."""
