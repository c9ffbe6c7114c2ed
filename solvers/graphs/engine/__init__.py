"""Searches of a state space, run by networkx."""
