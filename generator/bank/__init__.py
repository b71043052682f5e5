"""Template, story, plan and course files, read with their line numbers."""
