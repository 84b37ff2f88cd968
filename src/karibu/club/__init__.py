"""A club's rules, as plain logic that does no I/O and is given the time."""
