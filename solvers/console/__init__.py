"""Streams, colour, progress, signals, processes and files: all that a notebook does without."""
