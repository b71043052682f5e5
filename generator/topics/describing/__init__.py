"""Plots of one variable."""
