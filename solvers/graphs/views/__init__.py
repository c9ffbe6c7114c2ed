"""A path and its search as text, as JSON and as pictures."""
