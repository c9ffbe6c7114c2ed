"""How cubes and moves are written. No rule of the puzzle is in here."""

from models.cube.notation.names import parse_moves as parse_moves
from models.cube.notation.names import spell as spell
