"""Paired data: samples, fits, their plots and printouts, and a teacher's own data."""
