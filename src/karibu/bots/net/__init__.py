"""The value net: running it, its weights, and the games that it learns from."""
