"""Fits, rounding and data of a given shape. Knows no YAML and no paper."""
