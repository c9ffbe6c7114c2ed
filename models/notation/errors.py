"""The error that every notation raises."""


class NotationError(ValueError):
    """Text that does not say what it should; `index` is the character at fault."""

    def __init__(self, expected: str, found: str, index: int = 0) -> None:
        super().__init__(f"expected {expected}, found {found}")
        self.expected, self.found, self.index = expected, found, index


def quote(text: str) -> str:
    """A user's text, safe and short enough to stand in a message."""
    if not text:
        return "the end of the line"
    return repr(text if len(text) <= 30 else text[:27] + "...")
