"""Ways to misread the cube's format. Each rewrites a case so that such a reader gets it right."""

from collections.abc import Callable
from functools import partial

from models.cube.moves import CubeCase
from models.notation.cube.contest import from_input_order, to_input_order

_AS_SEEN = {"half": (8, 7, 6, 5, 4, 3, 2, 1, 0), "right": (6, 3, 0, 7, 4, 1, 8, 5, 2)}
_AS_SEEN |= {"left": _AS_SEEN["right"][::-1], "mirror": (2, 1, 0, 5, 4, 3, 8, 7, 6)}
_AS_SEEN |= {"upside down": _AS_SEEN["mirror"][::-1]}
_SLIP = {
    "half": "turned half way round",
    "right": "turned by a quarter",
    "left": "turned by a quarter the other way",
    "mirror": "with each row backwards",
    "upside down": "with its rows in reverse order",
}


def _with_face_read(face: int, order: tuple[int, ...], case: CubeCase) -> CubeCase:
    colours, first = to_input_order(case.colouring), 9 * (face - 1)
    seen = "".join(colours[first + place] for place in order)
    return case._replace(colouring=from_input_order(colours[:first] + seen + colours[first + 9 :]))


def misreadings() -> dict[str, Callable[[CubeCase], CubeCase]]:
    return {
        f"Face {face} is read from outside, with face {1 if face > 4 else 6} on top."
        f" The program reads it {_SLIP[way]}.": partial(_with_face_read, face, order)
        for face in range(6, 0, -1)
        for way, order in _AS_SEEN.items()
    }
