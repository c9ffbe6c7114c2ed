"""The general solver for permutation puzzles. It knows no puzzle."""
