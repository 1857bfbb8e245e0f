"""Everything that runs git. A user's repository is only ever read."""
