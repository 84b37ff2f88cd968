"""Work that no request waits for: bots, reviews and clocks."""
