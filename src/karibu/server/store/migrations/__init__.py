"""Alembic's scripts, which the server runs when it starts."""
