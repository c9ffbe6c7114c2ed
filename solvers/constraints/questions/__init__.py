"""One file for each question that can be put to any constraint problem."""
