"""Puzzles and their positions, read from text.

puzzles.py      a puzzle in any form, and moves or cycles on it
gap.py          GAP's assignments of permutations
kpuzzle.py      the JSON of cubing.js
puzzle_file.py  what those two formats share
"""
