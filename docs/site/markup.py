"""HTML that can stand in a Markdown page."""

from html import escape


def attributes(**values: str) -> str:
    """On one line, so that Markdown leaves them alone."""
    pairs = (f'data-{name}="{escape(value)}"' for name, value in values.items())
    return " ".join(pairs).replace("\n", "&#10;").replace("`", "&#96;")
