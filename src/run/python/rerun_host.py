"""Runs a script once for each request in this very interpreter, for a system without fork.

Arguments: script, and those of the protocol in warm_host.hpp. After each case it puts back what a
script can reach by importing it.
"""

import ast
import contextlib
import gc
import os
import sys
from types import CodeType, ModuleType
from typing import Iterable, Iterator

MOST_OUTPUT = 1 << 20
BINARY = getattr(os, "O_BINARY", 0)


def imported_by(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


class Snapshot:
    """Modules as they are before the script has run."""

    def __init__(self, names: Iterable[str]) -> None:
        for name in names:
            with contextlib.suppress(ImportError):
                __import__(name)
        loaded = [vars(sys.modules[name]) for name in names if name in sys.modules]
        self.modules = [(module, dict(module)) for module in loaded]
        self.recursion_limit = sys.getrecursionlimit()

    def restore(self) -> None:
        for now, then in self.modules:
            now.update(then)
            for name in now.keys() - then.keys():
                del now[name]
        sys.setrecursionlimit(self.recursion_limit)


def point(descriptor: int, file: str, flags: int) -> None:
    opened = os.open(file, flags | BINARY)
    if opened != descriptor:
        os.dup2(opened, descriptor)
        os.close(opened)


def run_script(code: CodeType) -> bool:
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = open(1, "w", encoding="utf-8", newline="\n", closefd=False)
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, argv=[code.co_filename])
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = code.co_filename
    try:
        try:
            exec(code, vars(module))
        except SystemExit as request:
            if request.code not in (None, 0):
                return False
        if not sys.stdout.closed:
            sys.stdout.flush()
        return True
    except BaseException:
        return False
    finally:
        vars(module).clear()


def main() -> None:
    script, input_file, output_file = sys.argv[1:4]
    requests, replies = (os.dup(int(descriptor)) for descriptor in sys.argv[4:])
    with open(script, "rb") as source:
        tree = ast.parse(source.read())
    code = compile(tree, script, "exec", dont_inherit=True)
    snapshot = Snapshot({"builtins", "sys", *imported_by(tree)})
    if hasattr(gc, "freeze"):
        gc.freeze()  # So that each case's collection visits only that case's objects.

    while os.read(requests, 1):
        point(0, input_file, os.O_RDONLY)
        point(1, output_file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        clean = run_script(code)
        snapshot.restore()
        gc.collect()  # A file of the script's must not close its descriptor during a later case.
        point(1, os.devnull, os.O_WRONLY)
        os.write(replies, b"1" if clean and os.path.getsize(output_file) <= MOST_OUTPUT else b"0")


main()
