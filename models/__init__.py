"""What each puzzle is. A puzzle's `__init__.py` names the files to read first."""
