"""The ways to read a program's array as a board: which cells count, and what their values mean."""

from dataclasses import dataclass

from dumps import Cell, Dump
from markers import Marker


@dataclass(frozen=True)
class View:
    """By default, the whole array with its values as they are."""

    origin: Cell | None = None  # With one, only the board's own cells count.
    marked: str | None = None
    spare: str | None = None

    def meaning(self, value: str) -> str:
        if self.marked is None:
            return "0" if value == self.spare else value
        if value in ("marked", "blank"):
            return value
        test, operand = self.marked[:2], self.marked[2:]
        if test == ">=":
            is_marked = value.removeprefix("-").isdecimal() and int(value) >= int(operand)
        else:
            is_marked = (value == operand) == (test == "==")
        return "marked" if is_marked else "blank"

    def differences(self, right: Dump, other: Dump) -> list[Cell]:
        """The board's size is taken from `right`, because a mutant may have misread it."""
        cells = {cell for cell, _ in right.cells.items() ^ other.cells.items()}
        if self.origin and right.size:
            (top, left), (rows, columns) = self.origin, right.size
            cells = {(row, column) for row, column in cells
                     if 0 <= row - top < rows and 0 <= column - left < columns}
        return sorted(cell for cell in cells
                      if self.meaning(right.at(cell)) != self.meaning(other.at(cell)))

    def without_repeats(self, dumps: list[Dump]) -> list[Dump]:
        return dumps[:1] + [dump for before, dump in zip(dumps, dumps[1:])
                            if self.differences(before, dump)]


@dataclass(frozen=True)
class Layout:
    """What a program's markers say of its board as a whole."""

    board: View
    counts_changes: bool
    has_steps: bool


def layout_of(markers: dict[int, Marker]) -> Layout:
    options = {name: value for marker in markers.values() for name, value in marker.options.items()}
    origin = [int(index) for index in options.get("from", "0").split(",")]
    return Layout(View((origin[0], origin[-1]), options.get("marked"), options.get("spare")),
                  counts_changes="changes" in options,
                  has_steps=all(marker.options.get("steps") != "?" for marker in markers.values()))
