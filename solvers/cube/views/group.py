"""What the view of a group adds for a cube: its size, its pieces' names, its grips and its net."""

from collections import Counter
from collections.abc import Iterator

from models.cube.moves import solved
from models.cube.pieces import KIND, pieces
from solvers.cube.questions.group import CubeSubgroup
from solvers.cube.views.drawing import draw_net
from solvers.display.figures import Figure, caption
from solvers.display.words import counted
from solvers.permutations.views.group import Fact, SubgroupView, long_number, moving_points


class CubeSubgroupView(SubgroupView[CubeSubgroup]):
    def puzzle_fact(self, answer: CubeSubgroup) -> Fact:
        return "Cube", f"{answer.size}x{answer.size}"

    def moving_pieces(self, answer: CubeSubgroup) -> list[str]:
        moving = moving_points(answer)
        kinds = Counter(KIND[len(piece)] for piece in pieces(answer.size) if piece[0] in moving)
        return [counted(count, kind) for kind, count in kinds.items()]

    def more_counts(self, answer: CubeSubgroup) -> Iterator[Fact]:
        if answer.positions is not None and (grips := answer.grips) > 1:
            yield "", f"That counts {grips} ways to hold the cube. With just one, it is"
            yield from long_number("", answer.positions // grips)

    def puzzle_figures(self, answer: CubeSubgroup) -> Iterator[Figure]:
        yield draw_net(solved(answer.size), moving_points(answer)).scaled(1.35)
        yield caption("Round stickers can move.")

    def details(self, answer: CubeSubgroup) -> dict[str, object]:
        return {"order": answer.order, "size": answer.size} | super().details(answer)
