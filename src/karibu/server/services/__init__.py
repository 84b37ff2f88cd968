"""What the routes ask for, in the table's own terms."""
