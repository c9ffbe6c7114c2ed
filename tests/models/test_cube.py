from random import Random

from models.cube import SOLVED, Move, apply, compose, cube_group
from models.cube.pieces import cycles
from models.notation.cube.contest import MOVES, from_input_order, to_input_order
from tests.brute import cube as brute
from tests.support import peer_facelets


def test_group_has_the_published_order():
    assert cube_group().order() == 43_252_003_274_489_856_000


def test_face_turns_agree_with_magiccube():
    random = Random(1)
    for length in range(1, 40):
        moves = [Move(random.choice("URFDLB"), random.randint(1, 3)) for _ in range(length)]
        written = " ".join(move.face + ["", "2", "'"][move.quarters - 1] for move in moves)
        assert apply(compose(moves), SOLVED) == peer_facelets(written)


def test_every_sticker_goes_where_the_statement_sends_it():
    labels = "".join(chr(0x100 + number) for number in range(54))
    for name, move in MOVES.items():
        after = apply(compose([move]), from_input_order(labels))
        assert to_input_order(after) == brute.turn(labels, [name])


def test_cycles_are_singmasters():
    assert repr(list(cycles(compose([Move("U")])))) == "[(ULB UBR URF UFL), (UB UR UF UL)]"


def test_cycles_say_where_every_sticker_goes():
    element = compose(Random(2).choices(list(MOVES.values()), k=30))
    goes_to = list(range(54))
    for pieces, twist, _ in cycles(element):
        home = pieces[0][twist:] + pieces[0][:twist]
        for piece, following in zip(pieces, [*pieces[1:], home], strict=True):
            for sticker, place in zip(piece, following, strict=True):
                goes_to[sticker] = place
    assert goes_to == element.array_form
