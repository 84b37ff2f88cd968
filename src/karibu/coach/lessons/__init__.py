"""Short lessons from set positions. They are data: one TOML file a game."""
