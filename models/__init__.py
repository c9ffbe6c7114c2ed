"""What each puzzle is: its vocabulary, rules and notation, and its model."""
