"""The sentence under each field of a struct, or each member of an enum. Python keeps only a class's own."""

import ast
import inspect
from functools import cache
from itertools import pairwise
from textwrap import dedent


def one_line(text: str | None) -> str:
    return " ".join((text or "").split())


def of_fields(kind: type) -> dict[str, str]:
    return {name: text for base in reversed(kind.__mro__) for name, text in _own(base).items()}


@cache
def _own(kind: type) -> dict[str, str]:
    try:
        (definition,) = ast.parse(dedent(inspect.getsource(kind))).body
    except (OSError, TypeError):  # built in, or made at run time
        return {}
    found = {}
    for statement, following in pairwise(getattr(definition, "body", ())):
        match statement, following:
            case (
                ast.AnnAssign(ast.Name(name)) | ast.Assign([ast.Name(name)]),
                ast.Expr(ast.Constant(str(text))),
            ):
                found[name] = one_line(text)
    return found
