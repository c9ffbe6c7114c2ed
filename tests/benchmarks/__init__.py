"""Speed and memory. Run a module with `python -m`; pytest times nothing."""
