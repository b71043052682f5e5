"""Canvas and Moodle: the Record as items that stand alone, in HTML with PNG plots."""
