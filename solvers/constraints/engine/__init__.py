"""Searches for any constraint problem."""
