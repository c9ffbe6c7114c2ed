"""Redraw docs/figures/ with the product's own code: `python -m docs.tools.figures`."""

from pathlib import Path

from docs.tools import cube_figures, mahjong_figures, maze_figures, run_figures

FOLDER = Path(__file__).parents[1] / "figures"


def draw_all() -> dict[str, str]:
    modules = {
        "mahjong": mahjong_figures,
        "maze": maze_figures,
        "cube": cube_figures,
        "run": run_figures,
    }
    return {
        f"{puzzle}-{draw.__name__}.svg": draw().svg
        for puzzle, module in modules.items()
        for draw in module.FIGURES
    }


if __name__ == "__main__":
    for old in FOLDER.glob("*.svg"):
        old.unlink()
    for name, picture in draw_all().items():
        (FOLDER / name).write_text(picture, "utf-8")
