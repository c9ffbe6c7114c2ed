"""The figures of the cube chapter."""

from docs.live.searches import SEARCHES
from docs.tools.examples import example
from docs.tools.frames import frame
from models.cube import SOLVED, apply, cube_group, face_turns, goals, parse_moves
from models.cube.cosets import small_views
from models.cube.moves import compose
from models.cube.stickers import FACES
from solvers import draw
from solvers.cube import group, solve
from solvers.cube import trace as traced
from solvers.cube.views.drawing import draw_look, draw_net, draw_titled_net
from solvers.display.charts import line_chart
from solvers.display.figures import Drawing, Figure, caption, column, heading, row, titled

U, R, F, D, L, B = face_turns().values()


def win() -> Drawing:
    return draw(solve(example("cube")))


def numbers() -> Drawing:
    net = draw_net(SOLVED, writing=[str(number) for number in range(54)])
    return titled("The 54 places", net.scaled(1.35))


def turn() -> Drawing:
    writing = [""] * 54
    for letter, cycle in zip("abcde", F.cyclic_form, strict=True):
        for step, place in enumerate(cycle, 1):
            writing[place] = f"{letter}{step}"
    net = draw_net(SOLVED, F.support(), writing=writing).scaled(1.35)
    note = caption(
        "In each cycle, a to e, the sticker at 1 goes to 2, 2 to 3, 3 to 4 and 4 to 1.", width=480
    )
    return titled("A turn of the front face is five 4-cycles", net, note)


def order() -> Drawing:
    nets = [
        draw_titled_net(name, apply(element, SOLVED))
        for name, element in {"R, then U": R * U, "U, then R": U * R}.items()
    ]
    return titled("Which turn comes first matters", row(nets, 36))


def orbits() -> Drawing:
    corners, edges = cube_group().orbit(0), cube_group().orbit(1)
    writing = ["c" if place in corners else "e" if place in edges else "" for place in range(54)]
    note = caption(
        "Corner stickers (c), edge stickers (e), and six centres that stay put.", width=480
    )
    return titled("Eight orbits", draw_net(SOLVED, corners, writing=writing).scaled(1.35), note)


def _look(title: str, view: str, moves: str) -> Figure:
    look = apply(compose(parse_moves(moves)), view)
    net = draw_look(look, dict.fromkeys(FACES, ""))
    return column([heading(title), net.scaled(0.75)], 0)


def cross() -> Drawing:
    view = goals()["cross"].view
    titles = {"The view": "", "After U: the same look": "U", "After R: another": "R"}
    titles["After U R: the same as after R"] = "U R"
    nets = [_look(title, view, moves) for title, moves in titles.items()]
    return titled("The cross, and nothing else", row(nets[:2], 30), row(nets[2:], 30))


def views() -> Drawing:
    painted = {name: small_views()[name].replace("a", "Y") for name in ("twist", "flip", "slice")}
    rows = (
        row([_look(f"{name}: solved", view, ""), _look(f"{name}: after R F", view, "R F")], 30)
        for name, view in painted.items()
    )
    return titled("Three views of the cube", *rows)


def trace() -> Drawing:
    return frame(traced(SEARCHES["cube"].case).at(1))


def depths() -> Drawing:
    counts = group(puzzle="S := (1,2,3,4,5,6,7,8); W := (1,4)(2,3);", depths=30).depths or ()
    chart = line_chart({"positions": counts}, "moves from solved", powers=True)
    return titled("Eight beads on a loop", chart)


FIGURES = [trace, win, numbers, turn, order, orbits, cross, views, depths]
