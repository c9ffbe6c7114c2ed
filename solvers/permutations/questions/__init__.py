"""The questions that can be asked of any Puzzle. The cube's questions extend these."""
