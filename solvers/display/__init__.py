"""Figures, words and styled text. Nothing here knows a puzzle."""
