"""Tests of Jambo's table."""
