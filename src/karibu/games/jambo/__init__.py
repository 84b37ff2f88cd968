"""Jambo, by Rüdiger Dorn: two traders race to sixty gold."""
