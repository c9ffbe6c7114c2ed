"""Puzzles and their positions, read from text.

puzzles.py          a puzzle in any form, and moves, cycles or colours on it
gap.py              a GAP file's group, or its named permutations
gap_tokens.py       its tokens and statements
gap_expressions.py  the values of its expressions
gap_names.py        what its names are known to hold
kpuzzle.py          the JSON of cubing.js
puzzle_file.py      what those two formats share
"""
