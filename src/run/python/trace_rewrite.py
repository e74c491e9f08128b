"""Compiles a script with calls of the tracer's hooks put in. Every line keeps its number.

Arguments: script, and the file to which it marshals the code, the variables and the places.
"""

import ast
import marshal
import sys
import warnings
from typing import Any, Dict, Iterator, List, Optional, Set, Tuple, Union

Function = Union[ast.FunctionDef, ast.AsyncFunctionDef]

MUTATORS = {"append", "appendleft", "clear", "extend", "extendleft", "insert", "pop", "popleft",
            "remove", "reverse", "rotate", "sort", "__setitem__", "__delitem__", "__iadd__"}
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda, ast.comprehension)


def hook(name: str, *arguments: Union[int, ast.expr]) -> ast.Call:
    """The hooks are builtins, named so that a class does not mangle them."""
    values = [ast.Constant(each) if isinstance(each, int) else each for each in arguments]
    return ast.Call(ast.Name(f"__{name}_hook__", ast.Load()), values, [])


def spelling(target: ast.expr) -> Optional[str]:
    """`a` or `a.b.c`, which can be evaluated a second time."""
    if isinstance(target, ast.Attribute):
        owner = spelling(target.value)
        return owner and f"{owner}.{target.attr}"
    return target.id if isinstance(target, ast.Name) else None


def reading(target: ast.expr) -> ast.expr:
    if isinstance(target, ast.Attribute):
        return ast.Attribute(reading(target.value), target.attr, ast.Load())
    return ast.Name(getattr(target, "id"), ast.Load())


def unpacked(target: ast.expr) -> Iterator[ast.expr]:
    if isinstance(target, (ast.Tuple, ast.List)):
        for item in target.elts:
            yield from unpacked(item)
    elif isinstance(target, ast.Starred):
        yield from unpacked(target.value)
    elif spelling(target):
        yield target


def nodes_of_scope(parent: ast.AST) -> Iterator[ast.AST]:
    for node in ast.iter_child_nodes(parent):
        if not isinstance(node, SCOPES):
            yield node
            yield from nodes_of_scope(node)


def parameters_of(function: Function) -> List[str]:
    return [node.arg for node in nodes_of_scope(function.args) if isinstance(node, ast.arg)]


class Scope:
    def __init__(self, node: ast.AST, entry: int) -> None:
        self.name: str = getattr(node, "name", "")
        self.entry = entry  # The place that is visited on entering. It also tells scopes apart.
        self.is_class = isinstance(node, ast.ClassDef)
        self.globals: Set[str] = set()
        self.locals: Set[str] = set()
        nonlocals: Set[str] = set()
        for part in nodes_of_scope(node):
            if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
                self.locals.add(part.id)
            elif isinstance(part, ast.arg):
                self.locals.add(part.arg)
            elif isinstance(part, (ast.Global, ast.Nonlocal)):
                (self.globals if isinstance(part, ast.Global) else nonlocals).update(part.names)
        self.locals -= self.globals | nonlocals


class Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.variables: List[Tuple[str, str, int]] = []  # Name, scope, and the scope's entry.
        self.places: List[Tuple[int, int]] = []  # Its scope's entry, and line.
        self.numbers: Dict[Tuple[str, str], int] = {}
        self.scopes: List[Scope] = []

    def scope_of(self, name: str) -> Scope:
        for scope in reversed(self.scopes):
            if name in scope.globals:
                break
            if name in scope.locals and (scope is self.scopes[-1] or not scope.is_class):
                return scope
        return self.scopes[0]

    def variable(self, target: ast.expr) -> int:
        """An attribute is one variable whatever its owner is called."""
        name = spelling(target) or ""
        scope = self.scope_of(name)
        key = name, scope.name
        if "." in name or scope.is_class:
            key = name.rpartition(".")[2], "."
            name = f"{scope.name}.{name}" if scope.is_class else name
            scope = self.scopes[0]
        if key not in self.numbers:
            self.numbers[key] = len(self.variables)
            self.variables.append((name, scope.name, scope.entry))
        return self.numbers[key]

    def bindings(self, targets: List[ast.expr], at: ast.AST) -> List[ast.stmt]:
        return [ast.copy_location(ast.Expr(hook("bind", self.variable(name), reading(name))), at)
                for target in targets for name in unpacked(target)]

    def new_place(self, at: ast.AST) -> ast.stmt:
        """The statement that counts a visit."""
        count = ast.parse(f"__visits__[{len(self.places)}] += 1").body[0]
        self.places.append((self.scopes[-1].entry, getattr(at, "lineno", 0)))
        for node in ast.walk(count):
            ast.copy_location(node, at)
        return count

    def block(self, statements: List[ast.stmt]) -> List[ast.stmt]:
        result: List[ast.stmt] = []
        for statement in statements:
            if getattr(statement, "module", None) == "__future__":
                result.insert(0, statement)
            else:
                result += [self.new_place(statement), self.visit(statement)]
                result += self.sequel(statement)
        return result

    def sequel(self, statement: ast.stmt) -> List[ast.stmt]:
        if isinstance(statement, ast.Assign):
            return self.bindings(statement.targets, statement)
        if isinstance(statement, ast.AnnAssign) and statement.value:
            return self.bindings([statement.target], statement)
        if isinstance(statement, ast.AugAssign) and isinstance(statement.op, (ast.Add, ast.Mult)):
            return [ast.copy_location(ast.Expr(hook("grown", reading(name))), statement)
                    for name in unpacked(statement.target)]
        return []

    def generic_visit(self, node: ast.AST) -> ast.AST:
        for field, value in ast.iter_fields(node):
            if isinstance(value, ast.AST):
                setattr(node, field, self.visit(value))
            elif isinstance(value, list) and value and isinstance(value[0], ast.stmt):
                value[:] = self.block(value)
            elif isinstance(value, list):
                value[:] = [self.visit(each) if isinstance(each, ast.AST) else each
                            for each in value]
        return node

    def visit_Module(self, node: ast.AST) -> ast.AST:
        """Its first statement's place is its entry."""
        self.scopes.append(Scope(node, len(self.places)))
        self.generic_visit(node)
        self.scopes.pop()
        return node

    visit_ClassDef = visit_Module

    def visit_FunctionDef(self, node: Function) -> ast.AST:
        scope = Scope(node, len(self.places))
        self.scopes.append(scope)
        body = self.block(node.body)
        names: List[ast.expr] = [ast.Name(name, ast.Load()) for name in parameters_of(node)]
        node.body = [ast.Expr(hook("call", scope.entry)), *self.bindings(names, node),
                     ast.Try(body, [], [], [ast.Expr(hook("return", scope.entry))])]
        self.scopes.pop()
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_While(self, node: Union[ast.While, ast.For]) -> ast.AST:
        """A loop's head is visited before each turn, and once more when it finds no next one."""
        head = self.new_place(node)
        self.generic_visit(node)
        targets = [node.target] if isinstance(node, ast.For) else []
        node.body[:0] = [head, *self.bindings(targets, node)]
        node.orelse.insert(0, head)
        return node

    visit_For = visit_While

    def visit_NamedExpr(self, node: Any) -> Any:
        node.value = hook("bind", self.variable(node.target), self.visit(node.value))
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("spy", node.value)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load) and node.attr in MUTATORS:
            node.value = hook("spy", node.value)
        return node


def main() -> None:
    script, product = sys.argv[1:]
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(10000)  # A chain of elifs is a deep tree.
    rewriter = Rewriter()
    with open(script, "rb") as source:
        tree = ast.fix_missing_locations(rewriter.visit(ast.parse(source.read())))
    code = compile(tree, script, "exec", dont_inherit=True)
    with open(product, "wb") as file:
        marshal.dump((code, rewriter.variables, rewriter.places), file)


main()
