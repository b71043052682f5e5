"""Statsheet."""
