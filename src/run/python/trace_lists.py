"""Follows the lists of lists that variables name, and logs their changes.

A list is followed by its identity, so it does not matter by which name a store reaches it.
"""

from __future__ import annotations

import sys
from collections import defaultdict, deque

from trace_log import Log

TYPE_CHECKING = False  # Importing typing would double the time to start.
if TYPE_CHECKING:
    from typing import Any, Iterable

LISTS = (list, deque)
INFINITY = 1 << 62
# A queue of lists looks like a board that is reshaped at every step.
MOST_RESHAPED_CELLS = 150_000


class Opaque(Exception):
    """A cell that no number stands for."""


def number_for(cell: Any) -> int:
    if isinstance(cell, str) and len(cell) == 1:
        return ord(cell)
    if isinstance(cell, (int, float)) and (abs(cell) >= INFINITY or cell % 1 == 0):
        return int(max(-INFINITY, min(cell, INFINITY)))
    if cell is None or (isinstance(cell, str) and not cell):
        return 0
    raise Opaque


def is_row(item: Any) -> bool:
    """Whether it makes a board of the list that holds it. Tuples are mostly coordinates."""
    return type(item) in LISTS or (type(item) is str and len(item) > 1)


class Row:
    def __init__(self, source: Any) -> None:
        self.source = source
        self.cells: list[int] = []
        self.kind = ""
        self.indices: dict[Grid, list[int]] = {}  # [[0] * m] * n holds one row n times.
        if isinstance(source, (list, deque, str, tuple)):
            self.read()
        else:
            number_for(source)  # It holds the place of a row, as in [0] * n.

    def read(self) -> None:
        types = set(map(type, self.source))
        plain = types == {int} and -INFINITY < min(self.source) and max(self.source) < INFINITY
        self.cells = list(self.source if plain else map(number_for, self.source))
        self.kind = "c" if str in types else "t" if types == {bool} else "n" if types else ""


class Grid:
    """A list that a variable names. Any such list may yet be given rows."""

    def __init__(self, source: Any) -> None:
        self.source = source
        self.variables: list[Variable] = []
        self.is_board = False
        self.is_opaque = False
        self.rows: list[Row] = []
        self.cols = 0

    def widest(self) -> int:
        return max([len(row.cells) for row in self.rows], default=0)

    def kind(self) -> str:
        kinds = {row.kind for row in self.rows}
        return next((kind for kind in "cnt" if kind in kinds), "")

    def renewal(self) -> str:
        middle = self.rows[len(self.rows) // 2].cells if self.rows else []
        fill = middle[len(middle) // 2] if middle else 0
        blank = [fill] * self.cols
        return f"{len(self.rows)} {self.cols} {fill}" + "".join([
            f" {r} {c} {value}" for r, row in enumerate(self.rows) if row.cells != blank
            for c, value in enumerate(padded(row.cells, self.cols)) if value != fill])


def padded(cells: list[int], length: int) -> list[int]:
    return cells + [0] * (length - len(cells))


class Variable:
    def __init__(self, name: str, scope: str, entry: int) -> None:
        self.title = f"{name} {scope}"
        self.entry = entry
        self.number: int | None = None  # In the log, once it has named a board.
        self.kind = "n"
        self.reshaped_cells = 0
        self.is_forgotten = False


class Lists:
    def __init__(self, log: Log, script: str, variables: list[tuple[str, str, int]]) -> None:
        self.log = log
        self.script = script
        self.variables = [Variable(*variable) for variable in variables]
        self.declared = 0
        self.named: dict[Variable, Grid] = {}
        self.grids: dict[int, Grid] = {}  # These two by the id of their source.
        self.rows: dict[int, Row] = {}
        self.calls: defaultdict[int, list[list[tuple[Variable, Any]]]] = defaultdict(list)

    # What the program does.

    def bind(self, index: int, value: Any) -> Any:
        variable = self.variables[index]
        if type(value) in LISTS or variable in self.named or variable.number is not None:
            self.rebind(variable, value)
        return value

    def call(self, entry: int) -> None:
        """A recursive call borrows the locals of the call before it."""
        calls = self.calls[entry]
        calls.append([(variable, grid.source) for variable, grid in self.named.items()
                      if variable.entry == entry] if calls else [])

    def leave(self, entry: int) -> None:
        for variable, value in self.calls[entry].pop():
            self.rebind(variable, value)

    def stored(self, target: Any, index: int, value: Any) -> None:
        row = self.rows.get(id(target))
        if row:
            self.store_cell(row, index % len(target), value)
        grid = self.grids.get(id(target))
        if grid and (grid.is_board or is_row(value)):
            self.read_grid(grid, [index % len(target)])
        if type(value) in LISTS:
            self.changed(value)  # As by a[i] += [x].

    def changed(self, target: Any, stored: Iterable[int] = (), added: Any = None) -> None:
        """`stored` are indices that count as written. `added` holds all new items, if known."""
        row = self.rows.get(id(target))
        if row:
            self.read_row(row, stored)
        grid = self.grids.get(id(target))
        if grid and (grid.is_board or any(map(is_row, target if added is None else added))):
            self.read_grid(grid, stored)

    def forget_the_stale(self) -> None:
        """The last defence against a way of changing a list that no hook sees."""
        for grid in [grid for grid in self.grids.values() if grid.is_board]:
            try:
                if [Row(item).cells for item in grid.source] != [row.cells for row in grid.rows]:
                    self.give_up(grid)
            except Opaque:
                self.give_up(grid)

    # Keeping up with it.

    def rebind(self, variable: Variable, value: Any) -> None:
        old = self.named.get(variable)
        if variable.is_forgotten or (old and old.source is value):
            return
        self.unbind(variable)
        was_board = variable.number is not None
        if type(value) not in LISTS and not (was_board and type(value) is tuple):
            if was_board and old:
                self.log_change("renew", [variable], "0 0 0")
            return
        grid = self.grids.get(id(value)) or self.grids.setdefault(id(value), Grid(value))
        self.named[variable] = grid
        grid.variables.append(variable)
        if grid.is_board:
            self.log_renewal(grid, [variable])
        elif was_board and grid.is_opaque:
            self.forget(variable)
        elif was_board or any(map(is_row, value)):
            self.read_grid(grid)

    def unbind(self, variable: Variable) -> None:
        grid = self.named.pop(variable, None)
        if grid:
            grid.variables.remove(variable)
            if not grid.variables:
                self.set_rows(grid, [])
                del self.grids[id(grid.source)]

    def forget(self, variable: Variable) -> None:
        self.log.record(f"forget {variable.number}")
        variable.is_forgotten = True
        self.unbind(variable)

    def give_up(self, grid: Grid) -> None:
        grid.is_board, grid.is_opaque = False, True
        self.set_rows(grid, [])
        for variable in [each for each in grid.variables if each.number is not None]:
            self.forget(variable)

    def set_rows(self, grid: Grid, rows: list[Row]) -> None:
        for row in grid.rows:
            if row.indices.pop(grid, None) and not row.indices:
                del self.rows[id(row.source)]
        for index, row in enumerate(rows):
            self.rows[id(row.source)] = row
            row.indices.setdefault(grid, []).append(index)
        grid.rows = rows

    def read_grid(self, grid: Grid, stored: Iterable[int] = ()) -> None:
        if grid.is_opaque:
            return
        try:
            by_id = {id(item): self.rows.get(id(item)) or Row(item) for item in grid.source}
        except Opaque:
            return self.give_up(grid)
        old = grid.rows
        self.set_rows(grid, [by_id[id(item)] for item in grid.source])
        if not grid.is_board or len(old) != len(grid.rows) or grid.cols != grid.widest():
            return self.reshape(grid)
        replaced = {r for r, row in enumerate(grid.rows) if row is not old[r]}.union(stored)
        self.log_writes(grid, "".join([
            f" {r} {c} {value}" for r in sorted(replaced)
            for c, value in enumerate(padded(grid.rows[r].cells, grid.cols))]), grid.kind())

    def read_row(self, row: Row, stored: Iterable[int]) -> None:
        old = row.cells
        try:
            row.read()
        except Opaque:
            for grid in list(row.indices):
                self.give_up(grid)
            return
        length = max(len(old), len(row.cells))
        old, new = padded(old, length), padded(row.cells, length)
        written = sorted({c for c in range(length) if old[c] != new[c]}.union(stored))
        for grid, indices in list(row.indices.items()):
            if grid.cols != grid.widest():
                self.reshape(grid)
            else:
                self.log_writes(grid, "".join([f" {r} {c} {new[c]}"
                                               for r in indices for c in written]), grid.kind())

    def store_cell(self, row: Row, col: int, value: Any) -> None:
        is_plain = type(value) in (int, bool) and -INFINITY < value < INFINITY
        if not is_plain or len(row.cells) != len(row.source):
            return self.read_row(row, [col])
        value = row.cells[col] = int(value)
        for grid, indices in row.indices.items():
            self.log_writes(grid, "".join([f" {r} {col} {value}" for r in indices]))

    def reshape(self, grid: Grid) -> None:
        was_board, grid.is_board, grid.cols = grid.is_board, True, grid.widest()
        cost = len(grid.rows) + self.log_renewal(grid, grid.variables)
        for variable in list(grid.variables) if was_board else []:
            variable.reshaped_cells += cost
            if variable.reshaped_cells > MOST_RESHAPED_CELLS:
                self.forget(variable)

    # Logging.

    def log_renewal(self, grid: Grid, variables: list[Variable]) -> int:
        """Returns how many cells it had to list."""
        for variable in variables:
            if variable.number is None:
                variable.number = self.declared
                self.declared += 1
                self.log.record(f"variable {variable.kind} {variable.title}")
        renewal = grid.renewal()
        self.log_change("renew", variables, renewal, grid.kind())
        return renewal.count(" ") // 3

    def log_writes(self, grid: Grid, writes: str, kind: str = "") -> None:
        if writes:
            self.log_change("write", grid.variables, writes[1:], kind if kind == "c" else "")

    def log_change(self, record: str, variables: list[Variable], text: str, kind: str = "") -> None:
        frame = sys._getframe(2)
        while frame.f_back and frame.f_code.co_filename != self.script:
            frame = frame.f_back
        for variable in variables:
            if kind and kind != variable.kind:
                variable.kind = kind
                self.log.record(f"holds {variable.number} {kind}")
            self.log.record_change(f"{record} {variable.number} {frame.f_lineno} {text}")
