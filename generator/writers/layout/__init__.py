"""Lays the Record out as page elements, once, for every typesetter."""
