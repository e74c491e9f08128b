"""Runs a marked Python program. It prints the lines that dumps.py reads."""

import runpy
import sys
from typing import Iterable


def board_dump(line: int, every: int, rows: int, columns: int,
               board: Iterable[Iterable[object]]) -> None:
    cells = [f"{row},{column},{1 if value is True else value}"
             for row, values in enumerate(board) for column, value in enumerate(values) if value]
    print("@board", line, every, rows, columns, *cells, "@", file=sys.stderr)


if __name__ == "__main__":
    runpy.run_path(sys.argv[1], {"board_dump": board_dump}, "__main__")
