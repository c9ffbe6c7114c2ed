"""A puzzle from a GAP file: its first group's generators, or else its named permutations.

Nothing in the file is run. A value that is not known is a fault only if a move needs it.
"""

from sympy.combinatorics import Permutation

from models.notation.errors import NotationError, quote
from models.permutations import Puzzle
from solvers.core.files import stem
from solvers.permutations.reader.gap_expressions import (
    MOST_PERMUTATIONS,
    Evaluator,
    GapList,
    Term,
    as_item,
    as_kind,
)
from solvers.permutations.reader.gap_names import Binding, Names, starts_a_move
from solvers.permutations.reader.gap_tokens import ENDS_OF_BLOCKS, WORD, Token, statements
from solvers.permutations.reader.puzzle_file import MOST_MOVES, PuzzleFile

_MAKE_A_GROUP = {"Group", "GroupWithGenerators", "GroupByGenerators", "Subgroup"}
_MOST_NOTES = 10


def read_gap(file: PuzzleFile) -> Puzzle:
    reader = _Reader(file.text)
    try:
        for statement in statements(file.text):
            reader.read(statement)
        moves = reader.moves()
    except NotationError as fault:
        raise file.error(fault.index, str(fault)) from None
    notes = sorted(reader.notes.items())
    for at, message in notes[:_MOST_NOTES]:
        file.note(at, message)
    if rest := notes[_MOST_NOTES:]:
        file.note(rest[0][0], f"skipped {len(rest):,} more like it, from here on")
    return Puzzle(moves, name=stem(file.name))


class _Reader:
    """Follows the statements in turn."""

    def __init__(self, text: str) -> None:
        self.notes: dict[int, str] = {}  # by place
        self._text = text
        self._names = Names()
        self._allowance = iter(range(MOST_PERMUTATIONS))
        self._generators: list[Term] = []
        self._only_for_a_group: list[int] = []  # the places of statements that set no permutation

    def read(self, statement: list[Token]) -> None:
        words = [token.text for token in statement]
        self._check(statement, words)
        is_group = not self._generators and self._read_group(statement, words)
        try:
            self._assign(statement)
        except NotationError as fault:
            may_call = self._names.pass_over(statement)
            if may_call and not self._generators and _MAKE_A_GROUP & self._names.used_by_functions:
                raise _hidden_group(statement[0].at) from None
            if words[1] == ":=":
                self._names.forget(words[0], fault, starts_a_move(words[2:5]))
            if not is_group:
                self._skip(statement[0].at)

    def _check(self, statement: list[Token], words: list[str]) -> None:
        """Refuses the slips that would make a move part of a skipped statement."""
        if words[1] == "=" and starts_a_move(words[2:5]) and words[0] not in self._names.bindings:
            raise NotationError(":= after the move's name", "=", statement[1].at)
        depth = 0
        for index, word in enumerate(words):
            if word in ENDS_OF_BLOCKS:
                return
            depth += (word == "(") - (word == ")")
            if word != ":=" or index < 2:
                continue
            before, name = words[index - 2 : index]
            if name == "'":
                raise NotationError("a name with no prime", "one", statement[index - 2].at)
            is_field = before == "." or (depth > 0 and before in ("(", ",", ":"))
            if WORD.fullmatch(name) and not is_field:
                raise NotationError("a semicolon before this move", "none", statement[index - 1].at)
        if depth > 0:
            raise NotationError("')'", "the end of the statement", statement[-1].at)

    def _evaluator(self, statement: list[Token], index: int) -> Evaluator:
        return Evaluator(statement, index, self._names.look_up, self._allowance)

    def _assign(self, statement: list[Token]) -> None:
        """To a name, or to an item of a list."""
        name, at = statement[0]
        evaluator = self._evaluator(statement, 1)
        if evaluator.take("["):
            items = as_kind(Term(self._names.look_up(statement[0]), at), GapList).items
            index = as_kind(evaluator.product_before("]"), int)
            evaluator.expect(":=")
            if not 0 < index <= len(items) + 1:
                raise NotationError(f"an index from 1 to {len(items) + 1}", str(index), at)
            items[index - 1 : index] = [as_item(evaluator.product_before(";"))]
            self._only_for_a_group.append(at)
            return
        if not WORD.fullmatch(name):
            raise NotationError("a name", quote(name), at)
        evaluator.expect(":=")
        value = evaluator.product_before(";").value
        bindings = self._names.bindings
        if name in bindings and bindings[name].is_move and name not in evaluator.names:
            self.notes[at] = f"{quote(name)} is assigned again, and loses its earlier value"
        parts = {} if evaluator.has_cycles else {part: bindings[part] for part in evaluator.names}
        bindings[name] = Binding(value, at, isinstance(value, Permutation), parts)
        if not bindings[name].is_move:
            self._only_for_a_group.append(at)

    def _read_group(self, statement: list[Token], words: list[str]) -> bool:
        """Takes the generators, if the statement makes a group."""
        calls = (n for n, word in enumerate(words) if word in _MAKE_A_GROUP and words[n + 1] == "(")
        start = next(calls, None)
        if start is None or not {"function", "->"}.isdisjoint(words[:start]):
            return False
        if not ENDS_OF_BLOCKS.keys().isdisjoint(words[:start]):
            raise _hidden_group(statement[start].at)
        first = _second_argument(words, start + 2) if words[start] == "Subgroup" else start + 2
        terms = self._evaluator(statement, first).products_before(")")
        if terms and isinstance(terms[0].value, GapList):
            if len(terms) > 1 and (len(terms) > 2 or as_kind(terms[1], Permutation).support()):
                raise NotationError("one list of generators", "more", terms[1].at)
            terms = terms[0].value.items
        if not terms:
            raise NotationError("one generator or more", "none", statement[start].at)
        self._generators = list(terms)
        return True

    def _skip(self, at: int) -> None:
        words = quote(self._text[at : at + 200].partition("\n")[0].partition(";")[0].strip())
        self.notes[at] = f"skipped {words}, which gives no move's cycles"

    def moves(self) -> dict[str, Permutation]:
        terms = self._group_moves() if self._generators else self._named_moves()
        if not terms:
            expected = "a move such as R := (1,2,3)(4,5); or a Group(...)"
            raise NotationError(expected, "neither", min(self.notes, default=0))
        if len(terms) > MOST_MOVES:
            raise NotationError(f"at most {MOST_MOVES} moves", "more", terms[MOST_MOVES].at)
        return {term.name: as_kind(term, Permutation) for term in terms}

    def _named_moves(self) -> list[Term]:
        for at in self._only_for_a_group:
            self._skip(at)
        terms = []
        for name, binding in self._names.bindings.items():
            if not binding.is_move:
                continue
            if isinstance(binding.value, NotationError):
                raise binding.value
            if self._names.is_product(binding):
                why = "which only combines other moves; list it in a Group(...) to make it one"
                self.notes[binding.at] = f"left out {quote(name)}, {why}"
            else:
                terms.append(Term(binding.value, binding.at, name))
        return terms

    def _group_moves(self) -> list[Term]:
        """The named ones in the file's order. Then the others, named by their places: g1, g2..."""
        bindings = self._names.bindings
        named: dict[str, Term] = {}
        unnamed = []
        for number, term in enumerate(self._generators, 1):
            if not term.name or named.setdefault(term.name, term).value != term.value:
                name = f"g{number}"
                while name in bindings:
                    name += "_"
                unnamed.append(term._replace(name=name))
        elements = {as_kind(term, Permutation) for term in self._generators}
        for name, binding in bindings.items():
            items = binding.value.items if isinstance(binding.value, GapList) else []
            held = {item.value for item in items if isinstance(item.value, Permutation)}
            is_listed = name in named and named[name].value == binding.value
            if held - elements or (binding.is_move and not is_listed):
                what = f"permutations in {quote(name)}" if held else quote(name)
                self.notes[binding.at] = f"left out {what}, which the first group does not list"
        return [named[name] for name in bindings if name in named] + unnamed


def _hidden_group(at: int) -> NotationError:
    found = "one in a loop, a branch or a function, which is not run"
    return NotationError("the first group in a statement of its own", found, at)


def _second_argument(words: list[str], first: int) -> int:
    """Where it starts, or else where the statement ends."""
    depth = 0
    for index in range(first, len(words)):
        depth += (words[index] in ("(", "[")) - (words[index] in (")", "]"))
        if words[index] == "," and not depth:
            return index + 1
    return len(words) - 1
