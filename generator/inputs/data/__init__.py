"""Reads two columns of numbers from a table."""
