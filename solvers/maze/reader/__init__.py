"""Files and pasted text, read into the model's values."""

from solvers.maze.reader.games import given_position as read_position

__all__ = ["read_position"]
