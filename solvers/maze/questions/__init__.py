"""One file for each command: values in, an immutable answer out."""
