"""How bots judge Jambo."""
