"""How bots judge Livingstone."""
