"""Rules edited in a copy of the package, against brute-force readings of the same edits."""
