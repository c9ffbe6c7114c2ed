"""A StateSpace as its user wrote it, checked as it is searched."""
