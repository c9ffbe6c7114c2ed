"""What can be asked of a state space."""
