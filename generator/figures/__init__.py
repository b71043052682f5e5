"""Draws the Record's figures with matplotlib."""
