"""Rosters and data tables, as teachers save them."""
