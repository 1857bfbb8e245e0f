"""The files that users write: repros, profiles and project settings."""
