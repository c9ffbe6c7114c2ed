"""How cubes and their moves are written.

names.py    a move's name, in both directions. `parse_moves` and `spell` are here
grammar.py  powers, comments and NISS, on top of the brackets in models/notation/grammar.py
cycles.py   a permutation as cycles of pieces
contest.py  the contest's colours, faces and moves
"""
