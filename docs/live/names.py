"""The names that a block of code can lend, found without running it."""

import ast
import re
import symtable
from functools import lru_cache

_CHANGES = re.compile("add|append|clear|extend|insert|pop|remove|reset|reverse|set|sort|update")
_DEFINED = re.compile(r"(?<=^def )\w+|(?<=^class )\w+|^\w+(?= *=)", re.MULTILINE)


@lru_cache(maxsize=256)
def names_set(code: str) -> set[str]:
    """Those that the code assigns, imports or changes in place."""
    try:
        symbols = symtable.symtable(code, "", "exec").get_symbols()
    except (SyntaxError, ValueError):
        return set(_DEFINED.findall(code))  # whoever needs one of them will meet the error
    own = {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}
    return own | names_changed(code)


def names_changed(code: str) -> set[str]:
    found = set()
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), method))):
                if _CHANGES.match(method):
                    found.add(name)
            case ast.Subscript(ast.Name(name), _, ast.Store()) | ast.AugAssign(ast.Name(name)):
                found.add(name)
    return found
