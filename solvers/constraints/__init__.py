"""The general solver for constraint problems. It knows no puzzle."""
