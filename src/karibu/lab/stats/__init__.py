"""Statistics from a folder of records, in memory that does not grow with their number."""
