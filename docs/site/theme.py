"""What must change in the pages that Zensical has written."""

from pathlib import Path

from docs.site.folders import SITE
from docs.site.stamps import stamp

# The theme decodes the hash and puts it in a selector. Either may throw, unless it names a heading.
_ANY_HASH = "location.hash.slice(1)"
_HEADING = r'(/^#[\w-]+$/.test(location.hash)?location.hash.slice(1):"")'

# It is served at any depth, under any path, so it cannot know where another file is.
_NOT_FOUND = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>Not found - puzzles</title>
<body style="font: 1rem/1.5 system-ui, sans-serif; margin: 2rem">
<h1>Not found</h1>
<p>There is no page at this address. The link may be old, or cut short.</p>
<button style="font: inherit; min-height: 44px" onclick="history.back()">Go back</button>
</html>
"""


def finish(scripts: Path) -> None:
    """`scripts` is the folder of the page's own code."""
    (SITE / "404.html").write_text(_NOT_FOUND, "utf-8")
    ours = scripts.relative_to(SITE).as_posix()
    renamed = {f'live/{name}"': f'{ours}/{name}"' for name in ("page.js", "site.css")}
    renamed |= _mend_script()
    for page in SITE.rglob("*.html"):
        text = page.read_text("utf-8")
        for old, new in renamed.items():
            text = text.replace(old, new)
        page.write_text(text, "utf-8")


def _mend_script() -> dict[str, str]:
    """Its old name, and its new one."""
    [script] = SITE.glob("assets/javascripts/bundle.*.min.js")
    before, after = script.read_text("utf-8").split(_ANY_HASH)  # fails if the theme has changed
    script.write_text(before + _HEADING + after, "utf-8")
    mended = script.with_name(f"bundle.{stamp({script.name: script})}.min.js")
    return {script.name: script.rename(mended).name}
