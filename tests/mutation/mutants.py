"""Mechanical changes to a program: operators, constants, bounds and indices."""

import re
from dataclasses import dataclass
from typing import Iterator

TOKEN = re.compile(r"""(?P<skip>"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|`[^`]*`|//.*|\#.*|<<|>>|->|=>)"""
                   r"|\w+|[=!]==|[<>=!+-]=|&&|\|\||\+\+|--|[-+*/%<>]")
# In Python, // divides and starts no comment.
PYTHON_TOKEN = re.compile(TOKEN.pattern.replace("//.*", "//"))
SWAPS = {
    "<": ["<="], "<=": ["<"], ">": [">="], ">=": [">"], "==": ["!="], "!=": ["=="], "===": ["!=="],
    "&&": ["||"], "||": ["&&"], "and": ["or"], "or": ["and"], "+": ["-"], "-": ["+"], "*": ["+"],
    "/": ["*"], "%": ["/"], "+=": ["-=", "="], "-=": ["+="], "continue": ["break"],
    "true": ["false"], "false": ["true"], "max": ["min"], "min": ["max"],
    "True": ["False"], "False": ["True"],
}
# Names that are easily typed for each other.
for pair in ("i j", "x y", "r c", "n m", "N M", "R C", "nx ny", "nr nc", "dx dy", "dr dc"):
    first, second = pair.split()
    SWAPS[first], SWAPS[second] = [second], [first]


@dataclass(frozen=True)
class Mutant:
    line: int
    text: str  # The changed line.
    source: str


def replacements(token: str, names: set[str]) -> list[str]:
    if token.isdecimal():
        return [str(value) for value in (int(token) + 1, int(token) - 1) if value >= 0]
    return [new for new in SWAPS.get(token, [])
            if len(new) > 2 or not new.isalpha() or new == "or" or new in names]


def mutants_of(source: str, is_python: bool = False) -> Iterator[Mutant]:
    lines = source.splitlines()
    names = set(re.findall(r"\w+", source))
    for index, line in enumerate(lines):
        for match in (PYTHON_TOKEN if is_python else TOKEN).finditer(line):
            is_template_bracket = match[0] in "<>" and line[match.start() - 1] != " "
            if match["skip"] or is_template_bracket:
                continue
            for new in replacements(match[0], names):
                changed = line[:match.start()] + new + line[match.end():]
                yield Mutant(index + 1, changed.strip(),
                             "\n".join([*lines[:index], changed, *lines[index + 1:], ""]))
