"""The page elements as Word documents."""
