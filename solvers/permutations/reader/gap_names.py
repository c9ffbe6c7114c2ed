"""What each name of a GAP file holds. A statement that is not read makes some of that unknown."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from sympy.combinatorics import Permutation

from models.notation.errors import NotationError, quote
from solvers.permutations.reader.gap_expressions import GapList, Value
from solvers.permutations.reader.gap_tokens import WORD, Token

_CHANGE_NO_LIST = {"Print", "Display", "View", "Length", "Size", "Group", "Subgroup", "PermList"}


@dataclass(eq=False)
class Binding:
    """A name's value, or else why that is not known."""

    value: Value | NotationError
    at: int
    is_move: bool  # it is a permutation, or was meant for one
    made_of: "dict[str, Binding]" = field(default_factory=dict)  # if it has no cycles of its own


class Names:
    """The global variables, in the order of their first assignments."""

    def __init__(self) -> None:
        self.bindings: dict[str, Binding] = {}
        self.used_by_functions: set[str] = set()
        self._assigned_by_functions: dict[str, bool] = {}
        self._functions: set[str] = set()  # names that may hold one of the file's own

    def look_up(self, name: Token) -> Value:
        if name.text not in self.bindings:
            raise NotationError("a name that has been given a value", quote(name.text), name.at)
        value = self.bindings[name.text].value
        if isinstance(value, NotationError):
            raise value.with_traceback(None)
        if isinstance(value, GapList) and value.fault:
            raise value.fault.with_traceback(None)
        return value

    def forget(self, name: str, fault: NotationError, is_move: bool) -> None:
        was_move = name in self.bindings and self.bindings[name].is_move
        self.bindings[name] = Binding(fault, fault.index, is_move or was_move)

    def pass_over(self, statement: list[Token]) -> bool:
        """Forgets what it may change. Returns whether it may call a function of the file's own."""
        words = [token.text for token in statement]
        assigned = dict(_assigned(words))
        used = set(_exposed(words))
        has_function = "function" in words or "->" in words
        may_call = has_function or not self._functions.isdisjoint(words)
        if may_call:
            self._functions.update(assigned, words[:1] if ":=" in words else ())
        if has_function:
            own = _locals(words)
            self._assigned_by_functions |= {n: assigned[n] for n in assigned.keys() - own}
            self.used_by_functions |= used - own
        if _is_definition(words):
            return False
        if may_call:
            assigned |= self._assigned_by_functions
            used |= self.used_by_functions & self.bindings.keys()
        at = statement[0].at
        for name in used & self.bindings.keys():
            if isinstance(held := self.bindings[name].value, GapList):
                held.fault = held.fault or _changed(name, at)
        for name, is_move in assigned.items():
            self.forget(name, _changed(name, at), is_move)
        return may_call

    def is_product(self, binding: Binding) -> bool:
        """Whether it only combines permutations that still have their names."""
        return bool(binding.made_of) and all(
            self.bindings[name] is part and isinstance(part.value, int | Permutation)
            for name, part in binding.made_of.items()
        )


def starts_a_move(words: list[str]) -> bool:
    """Whether an expression starts as a permutation does."""
    first, second, third, *_ = *words, "", "", ""
    is_point = second.isdecimal() and (third in (",", ")", ";") or third.isalnum())
    return first == "PermList" or (first == "(" and (is_point or second in ("-", ")")))


def _changed(name: str, at: int) -> NotationError:
    found = "a statement that may change it, and is not run"
    return NotationError(f"a known value for {quote(name)}", found, at)


def _is_definition(words: list[str]) -> bool:
    return words[1:3] == [":=", "function"] or words[1:4:2] == [":=", "->"]


def _locals(words: list[str]) -> set[str]:
    """A lone function's arguments and local variables."""
    if words[1:3] != [":=", "function"] or words.count("function") > 1 or ")" not in words:
        return set()
    end = words.index(")")
    if words[end + 1] == "local":
        end = words.index(";", end)
    return set(words[3:end])


def _assigned(words: list[str]) -> Iterator[tuple[str, bool]]:
    """Each name that is set inside the statement, and whether it seems to get a permutation."""
    for index in range(1, len(words) - 1):
        before, word, after = words[index - 1 : index + 2]
        is_field = before in ("(", ",", ":", ".") and words[index - 2] != "Unbind"
        is_set = after == ":=" or before == "for" or (words[index - 2], after) == ("Unbind", ")")
        if is_set and not is_field and WORD.fullmatch(word):
            yield word, starts_a_move(words[index + 2 : index + 5])


def _exposed(words: list[str]) -> Iterator[str]:
    """The words, less those in places where a list is only looked at."""
    callers = [""]
    for before, word, after in zip(["", *words], words, words[1:], strict=False):
        if word in ("(", "["):
            callers.append(before)
        elif word in (")", "]") and len(callers) > 1:
            callers.pop()
        elif after == ":=" or (before, after) == ("in", "do"):
            continue
        elif after == "(" or callers[-1] not in _CHANGE_NO_LIST:
            yield word
