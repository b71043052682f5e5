"""The statsheet command: parses, calls the public API and reports."""
