"""The frozen, format-neutral document that every output is written from."""
