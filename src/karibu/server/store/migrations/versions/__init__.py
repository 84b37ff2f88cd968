"""One module for each version of the database. Never edit one that has been released."""
