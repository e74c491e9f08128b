"""Checks a script's syntax, and tells what a judge might have against it.

Arguments: script, and the judge's minor version of Python 3 or else 0. It prints "interpreter NAME
PATH", then "import LINE MODULE" for each import, and "newer LINE WHAT" for the first thing that the
judge's version lacks. It must itself run on Python 3.6.
"""

import ast
import io
import sys
import tokenize
import warnings
from typing import Dict, Iterator, List, Optional, Tuple

Feature = Tuple[int, int, str]  # The minor version that brought it, its line, and what it is.

SYNTAX = {"NamedExpr": (8, ":="), "Match": (10, "match"), "TryStar": (11, "except*"),
          "TypeAlias": (12, "type")}
LIBRARY = {"math.comb": 8, "math.dist": 8, "math.isqrt": 8, "math.perm": 8, "math.prod": 8,
           "math.lcm": 9, "functools.cache": 9, "itertools.pairwise": 10, "itertools.batched": 12}
GENERICS = {"list", "tuple", "dict", "set", "deque"}


def imports_in(tree: ast.AST) -> Iterator[Tuple[int, str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name.partition(".")[0]) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.lineno, node.module.partition(".")[0]


def is_bare_unpacking(node: Optional[ast.AST], text: str) -> bool:
    """Whether this is `*a, b` with no parentheses around it."""
    if not isinstance(node, ast.Tuple) or not hasattr(ast, "get_source_segment"):
        return False
    if not any(isinstance(item, ast.Starred) for item in node.elts):
        return False
    as_list = ast.parse(f"[{ast.get_source_segment(text, node)}]", mode="eval").body
    return any(isinstance(item, ast.Starred) for item in getattr(as_list, "elts"))


def syntax_in(tree: ast.AST, text: str) -> Iterator[Feature]:
    for node in ast.walk(tree):
        line = getattr(node, "lineno", 0)
        if type(node).__name__ in SYNTAX:
            minor, what = SYNTAX[type(node).__name__]
            yield minor, line, what
        elif isinstance(node, (ast.Return, ast.Yield)) and is_bare_unpacking(node.value, text):
            yield 8, line, type(node).__name__.lower() + " *a, b"
        elif isinstance(node, ast.For) and is_bare_unpacking(node.iter, text):
            yield 9, line, "for x in *a, b"
        for decorator in getattr(node, "decorator_list", []):
            if "lru_cache" in (getattr(decorator, "id", ""), getattr(decorator, "attr", "")):
                yield 8, decorator.lineno, "@lru_cache without ()"


def unbound_names(tree: ast.AST) -> Dict[str, str]:
    """What the names that only a `from MODULE import *` can have brought stand for."""
    nodes = list(ast.walk(tree))
    starred = {node.module for node in nodes
               if isinstance(node, ast.ImportFrom) and node.names[0].name == "*"}
    bound = {getattr(node, field, None) for node in nodes for field in ("name", "asname", "arg")}
    bound |= {node.id for node in nodes
              if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return {name.partition(".")[2]: name for name in LIBRARY
            if name.partition(".")[0] in starred and name.partition(".")[2] not in bound}


def library_in(tree: ast.AST, unbound: Dict[str, str]) -> Iterator[Feature]:
    """Whatever is inside a try may have a fallback."""
    for node in ast.iter_child_nodes(tree):
        names = []
        if isinstance(node, ast.ImportFrom):
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            names = [f"{node.value.id}.{node.attr}"]
        elif isinstance(node, ast.Name):
            names = [unbound.get(node.id, "")]
        yield from ((LIBRARY[name], node.lineno, name) for name in names if name in LIBRARY)
        if not isinstance(node, ast.Try):
            yield from library_in(node, unbound)


def hints_in(tree: ast.Module) -> Iterator[Feature]:
    """A hint fails only where it is evaluated: in a signature, and outside functions."""
    if any(module == "__future__" for _, module in imports_in(tree)):
        return
    hints = []
    for node in ast.walk(tree):
        hints.append(getattr(node, "annotation" if isinstance(node, ast.arg) else "returns", None))
        if isinstance(node, (ast.Module, ast.ClassDef)):
            hints += [getattr(statement, "annotation", None) for statement in node.body]
    for part in (part for hint in hints if hint for part in ast.walk(hint)):
        if isinstance(part, ast.Subscript) and getattr(part.value, "id", "") in GENERICS:
            yield 9, part.lineno, getattr(part.value, "id") + "[...]"
        elif isinstance(part, ast.BinOp) and isinstance(part.op, ast.BitOr):
            yield 10, part.lineno, "int | None"


def f_strings_in(source: bytes) -> Iterator[Feature]:
    """Only from Python 3.12 on are f-strings made of tokens, and do they allow all this."""
    quotes: List[str] = []
    last = ""
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        kind = tokenize.tok_name[token.type]
        if quotes and kind in ("STRING", "FSTRING_START"):
            if any(quote in token.string for quote in quotes):
                yield 12, token.start[0], "f'{x['key']}'"
            if "\\" in token.string:
                yield 12, token.start[0], "f'{\"\\n\"}'"
        if quotes and kind == "OP" and last == "=" and token.string in "}!:":
            yield 8, token.start[0], "f'{x=}'"
        if kind == "FSTRING_START":
            quotes.append(token.string.lstrip("fFrR"))
        elif kind == "FSTRING_END":
            quotes.pop()
        last = token.string if kind == "OP" else ""


def newer_than(minor: int, source: bytes, tree: ast.Module) -> List[Tuple[int, str]]:
    features = [*syntax_in(tree, source.decode(errors="replace")), *hints_in(tree),
                *library_in(tree, unbound_names(tree)), *f_strings_in(source)]
    found = sorted((line, what) for since, line, what in features if since > minor)
    if found or sys.version_info < (3, 8):
        return found
    # The parser knows of more, but is vague about where.
    try:
        ast.parse(source, feature_version=(3, minor))
    except SyntaxError as error:
        in_f_string = "f-string" in error.msg
        line = next((node.lineno for node in ast.walk(tree) if isinstance(node, ast.JoinedStr)
                     and any(str(getattr(part, "value", "")).rstrip().endswith("=")
                             for part in node.values)), 0) if in_f_string else 0
        return [(line, "f'{x=}'") if line else (error.lineno or 0, error.msg)]
    return []


def main() -> None:
    script, minor = sys.argv[1], int(sys.argv[2])
    print("interpreter", sys.implementation.name, sys.executable, flush=True)
    sys.tracebacklimit = 0
    warnings.simplefilter("ignore")
    with open(script, "rb") as file:
        source = file.read()
    compile(source, script, "exec", dont_inherit=True)
    try:
        tree = ast.parse(source)
        for line, module in sorted(imports_in(tree)):
            print("import", line, module)
        for line, what in newer_than(minor, source, tree)[:1] if minor else []:
            print("newer", line, what)
    except RecursionError:
        pass  # An expression too deep for us is no fault of the script's.


main()
