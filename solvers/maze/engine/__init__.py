"""The searches. shortcuts.py, one folder up, says which of them answers each question."""
