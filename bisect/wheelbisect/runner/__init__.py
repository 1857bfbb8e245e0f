"""From trials to stored runs, here or on a cluster."""
