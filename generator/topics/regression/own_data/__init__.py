"""Verdicts on a teacher's own data, and the questions that suit them."""
