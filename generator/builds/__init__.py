"""A quiz's folder on disk, with its editions and history: writing it safely, and finding it."""
