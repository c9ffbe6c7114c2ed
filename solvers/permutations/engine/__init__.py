"""Searches and tables for any group of permutations."""
