"""The general solver for graphs. It knows no puzzle."""
