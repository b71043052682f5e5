"""Turns a plan and a seed into a Record."""
