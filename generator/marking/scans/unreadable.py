"""The error that spoils one page or file, and leaves the rest of the pile to be read."""

DAMAGED = "The file is damaged, or was cut short."
LOCKED = "It needs a password."


class Unreadable(Exception):
    """A page that cannot be read, with a sentence that says why."""
