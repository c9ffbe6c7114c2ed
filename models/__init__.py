"""What each puzzle is: its vocabulary, rules, notation and picture."""
