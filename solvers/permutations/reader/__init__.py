"""Puzzles and their positions, read from text."""
