"""The question editor: a template as a form of words and chips, and the form as a template."""
