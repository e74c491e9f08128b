"""The boards that a marked program printed: `@board LINE EVERY ROWS COLUMNS R,C,VALUE... @`."""

import re
from dataclasses import dataclass

from markers import Marker

DUMP = re.compile(r"^@board (\d+) (-?\d+) (-?\d+) (-?\d+)(.*) @$", re.MULTILINE)

Cell = tuple[int, int]


@dataclass(frozen=True)
class Dump:
    names: list[str]
    step: int
    size: tuple[int, int] | None
    cells: dict[Cell, str]  # Without the zeros, so arrays of any size compare.

    def at(self, cell: Cell) -> str:
        return self.cells.get(cell, "0")


def cells_of(text: str) -> dict[Cell, str]:
    entries = (word.split(",", 2) for word in text.split() if word.count(",") >= 2)
    return {(int(row), int(column)): value for row, column, value in entries if value != "0"}


def cases_of(errors: str, markers: dict[int, Marker]) -> list[list[Dump]]:
    """The dumps in a run's standard error, case by case."""
    cases: list[list[Dump]] = []
    size = None
    passes_to_skip = 0
    for line, every, rows, columns, cells in DUMP.findall(errors):
        marker = markers[int(line)]
        options = marker.options
        if "every" in options and passes_to_skip > 0:
            passes_to_skip -= 1
            continue
        passes_to_skip = int(every) - 1
        if "size" in options:
            size = int(rows), int(columns)
        if "first" in options or not cases:
            cases.append([])
            step = int(options.get("first", 0))
        else:
            step = cases[-1][-1].step + int(options.get("steps", "1").replace("?", "1"))
        cases[-1].append(Dump(marker.names, step, size, cells_of(cells)))
    return cases
