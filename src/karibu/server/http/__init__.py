"""What speaks HTTP: routes, schemas and middleware."""
