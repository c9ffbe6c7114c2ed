"""The built site, in Chromium. `python -m docs.site --no-serve` comes first."""
