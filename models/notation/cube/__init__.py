"""How cubes and their moves are written."""
