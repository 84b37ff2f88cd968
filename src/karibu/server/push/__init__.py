"""Web Push: what a notice says, and how it travels."""
