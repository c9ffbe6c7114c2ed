"""One file for each command (its text, JSON and picture), and how the puzzle is drawn."""
