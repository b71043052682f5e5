"""Who is who: names, and the one place where an outside file is matched to known students."""
