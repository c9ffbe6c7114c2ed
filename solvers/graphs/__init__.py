"""The general solver for graphs: it searches any StateSpace, and knows no puzzle."""
