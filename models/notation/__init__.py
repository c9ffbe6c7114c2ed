"""Text to the models' values, and back. No rule of a puzzle is in here."""
