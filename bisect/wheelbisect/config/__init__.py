"""Options, profiles and project settings."""
