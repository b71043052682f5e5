"""Random draws, and probability distributions."""
