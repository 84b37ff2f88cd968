"""Livingstone, by Benjamin Liersch: explorers draft dice on their way up the Zambezi."""
