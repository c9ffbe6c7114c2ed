"""Where the build reads and writes."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
WEB = DOCS / "web"
PYODIDE = WEB / "node_modules" / "pyodide"
WORK = ROOT / ".build"  # kept between builds
STAGE = WORK / "pages"
SITE = ROOT / ".site"
LIVE = SITE / "live"
