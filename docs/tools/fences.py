"""How the pages mark their code."""

import re

FENCE = re.compile(r"^```(?P<language>\w*)\n(?P<code>.*?)^```$", re.MULTILINE | re.DOTALL)
QUOTE = re.compile(r"# (?P<path>\S+\.py)\n")
# It starts a block for the reader to finish. The next block has the function done, and `cases`.
EXERCISE = "# Your answer\n"
