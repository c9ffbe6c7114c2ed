"""The figures of the cube chapter."""

from docs.tools.examples import example, solved_picture
from models.cube import SOLVED, apply, cube_group, face_turns
from models.cube.picture import draw_net, draw_titled_net
from models.drawing import caption, row, titled

U, R, F, D, L, B = face_turns().values()


def win() -> str:
    return solved_picture("cube", example("cube"))


def numbers() -> str:
    net = draw_net(SOLVED, writing=[str(number) for number in range(54)])
    return titled("The 54 places", net.scaled(1.35))


def turn() -> str:
    writing = [""] * 54
    for letter, cycle in zip("abcde", F.cyclic_form, strict=True):
        for step, place in enumerate(cycle, 1):
            writing[place] = f"{letter}{step}"
    net = draw_net(SOLVED, F.support(), writing=writing).scaled(1.35)
    note = caption(
        "In each cycle, a to e, the sticker at 1 goes to 2, 2 to 3, 3 to 4 and 4 to 1.", width=480
    )
    return titled("A turn of the front face is five 4-cycles", net, note)


def order() -> str:
    nets = [
        draw_titled_net(name, apply(element, SOLVED))
        for name, element in {"R, then U": R * U, "U, then R": U * R}.items()
    ]
    return titled("Order matters", row(nets, 36))


def orbits() -> str:
    corners, edges = cube_group().orbit(0), cube_group().orbit(1)
    writing = ["c" * (place in corners) + "e" * (place in edges) for place in range(54)]
    note = caption(
        "Corner stickers (c), edge stickers (e), and six centres that stay put.", width=480
    )
    return titled("Eight orbits", draw_net(SOLVED, corners, writing=writing).scaled(1.35), note)


FIGURES = [win, numbers, turn, order, orbits]
