"""Reads teachers' files: rosters, data tables, responses and old tests."""
