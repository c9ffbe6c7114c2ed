"""Searches of a state space, run by networkx.

nodes          a state, with the move and the cost that reach it
breadth_first  for moves that all cost 1, and for counting
a_star         A*, which with no heuristic is Dijkstra's algorithm
cheapest       the choice between them, and what each has shown when it ends
tracing        the frontier after each expansion
"""
