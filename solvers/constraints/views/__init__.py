"""One file for each question: its text, JSON and picture."""
