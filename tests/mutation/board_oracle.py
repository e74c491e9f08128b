"""Judges a `divergence` or `boards-agree` by the dumps of a mutant and of its original."""

import re
from dataclasses import dataclass
from itertools import takewhile, zip_longest
from typing import Any, Iterator

from dumps import Cell, Dump
from ruling import TRUE, Ruling, Truth, best, false, undecided
from views import Layout, View

STORE = re.compile(r"\]\s*([-+*/%|&^]?=(?!=)|\+\+|--)|(\+\+|--|>>|[ ,]&)\s*\w+\["
                   r"|\b(memset|memcpy|fill|swap|arraycopy)\(|\.(append|pop|rotate|extend)\w*\(")


@dataclass(frozen=True)
class Evidence:
    layout: Layout
    original: list[list[Dump]]  # By case.
    mutant: list[list[Dump]]
    mutant_finished: bool
    mutant_lines: list[str]


@dataclass(frozen=True)
class Parting:
    """A dump at which two runs differ."""

    index: int
    right: Dump
    wrong: Dump
    cells: list[Cell]

    def __str__(self) -> str:
        row, column = cell = self.cells[0]
        return (f"the dumps part at step {self.right.step} in {len(self.cells)} cells, where "
                f"[{row}][{column}] is {self.wrong.at(cell)} for {self.right.at(cell)}")


def partings_of(original: list[Dump], mutant: list[Dump], view: View) -> Iterator[Parting]:
    """A run that has no more dumps stays in its last state."""
    for index in range(max(len(original), len(mutant))):
        right, wrong = original[min(index, len(original) - 1)], mutant[min(index, len(mutant) - 1)]
        if cells := view.differences(right, wrong):
            yield Parting(index, right, wrong, cells)


def parting_of(original: list[Dump], mutant: list[Dump], view: View) -> Parting | None:
    return next(partings_of(original, mutant, view), None)


def as_dumped(value: str) -> str:
    if len(value) == 1 and value <= " ":
        return f"\\{ord(value)}"
    # A dump leaves out the zeros, and so cannot tell one from a cell that is missing.
    spellings = {"true": "1", "false": "0", "unmarked": "blank", "missing": "0"}
    return spellings.get(value.lower(), value)


def judge_step(step: int, parting: Parting, original: list[Dump], view: View) -> Ruling:
    index = min(parting.index, len(original) - 1)
    earlier, later = original[:index], original[index + 1:]
    # The steps between two dumps belong to either of them.
    if (not earlier or earlier[-1].step < step) and step < (
            later[0].step if later else parting.right.step + 2):
        return TRUE
    reason = f"the step is {parting.right.step}"
    shown = [dump for dump in original if dump.step <= step]
    if not shown or view.differences(shown[-1], parting.right):
        return false(reason)
    # A run that goes on too long parts from the last board, whichever step that is given.
    is_last_board = not any(view.differences(parting.right, dump) for dump in later)
    return TRUE if is_last_board else undecided(reason + ", with the same right board")


def judge_cell(claim: dict[str, Any], parting: Parting, numbered: list[Dump] | None,
               view: View) -> Ruling:
    cell = claim["row"], claim["column"]
    if cell not in parting.cells:
        return false(f"not that cell: {parting}")
    actual, expected = parting.wrong.at(cell), parting.right.at(cell)
    if (as_dumped(claim["actual"]) != actual
            or view.meaning(as_dumped(claim["expected"])) != view.meaning(expected)):
        return false(f"at step {parting.right.step} that cell is {actual} for {expected}")
    return judge_step(claim["step"], parting, numbered, view) if numbered else TRUE


def judge_in_view(claim: dict[str, Any], original: list[Dump], mutant: list[Dump], view: View,
                  evidence: Evidence) -> Ruling:
    parting = parting_of(original, mutant, view)
    has_steps = evidence.layout.has_steps
    if not evidence.mutant_finished and (not parting or parting.index >= len(mutant)):
        if has_steps and claim["step"] < original[:len(mutant)][-1].step:
            return false("the dumps agree until after that step")
        return undecided("the mutant stopped inside a step, after dumps that agree")
    if not parting:
        return false("the dumps agree")
    # A claim of several steps has the first wrong dump among them, and its cell in the last.
    earliest = claim.get("earliest_step", claim["step"])
    if has_steps and earliest < claim["step"] and parting.right.step < earliest:
        return false(f"too late: {parting}")
    last = parting.index + claim["step"] - earliest
    named = takewhile(lambda each: each.index <= last, partings_of(original, mutant, view))
    return best([judge_cell(claim, each, original if has_steps else None, view) for each in named])


def judge_in_case(claim: dict[str, Any], original: list[Dump], mutant: list[Dump],
                  evidence: Evidence) -> Ruling:
    if not original or not mutant:
        return undecided("the mutant never dumped that array")
    board = evidence.layout.board
    rulings = []
    cell, spare = (claim["row"], claim["column"]), board.spare
    # The dumps do not say where the thing that it stands for is, and so not when it became wrong.
    if spare and claim["actual"] == spare and any(
            wrong.at(cell) == spare != right.at(cell) for right, wrong in zip(original, mutant)):
        rulings.append(undecided(f"only {spare} is misplaced"))
    # A wrong mark's value or a write beside the board is also a true first difference.
    for view in (board, View(board.origin), View()):
        by_changes = judge_in_view(claim, view.without_repeats(original),
                                   view.without_repeats(mutant), view, evidence)
        if evidence.layout.counts_changes:
            rulings.append(by_changes)
            continue
        rulings.append(judge_in_view(claim, original, mutant, view, evidence))
        if by_changes.truth is Truth.TRUE:
            rulings.append(undecided("true only if steps that change nothing are left out"))
    return best(rulings)


def can_store(line: str, names: set[str]) -> bool:
    rebinds = re.match(r"[^=]*?(\w+) = ", line)
    return bool(STORE.search(line) or (rebinds and rebinds[1] in names))


def judge_divergence(claim: dict[str, Any], evidence: Evidence) -> Ruling:
    if claim["variable"] is None:
        return false("the program prints no boards")
    name = re.split(r"\W+", claim["variable"])[-1]
    names = {name for case in evidence.original for dump in case for name in dump.names}
    line, lines = claim["line"], evidence.mutant_lines
    if line is not None and not (1 <= line <= len(lines) and can_store(lines[line - 1], names)):
        return false(f"line {line} stores into no array")
    if name not in names:
        return undecided(f"no marker names {name}")

    def of_array(case: list[Dump]) -> list[Dump]:
        return [dump for dump in case if name in dump.names]

    # The claim does not say which case of a file it is about.
    return best([judge_in_case(claim, of_array(original), of_array(mutant), evidence)
                 for original, mutant in zip(evidence.original, evidence.mutant)]
                or [undecided("the mutant dumped nothing")])


def judge_agreement(evidence: Evidence) -> Ruling:
    board = evidence.layout.board
    doubts = []
    for original, mutant in zip_longest(evidence.original, evidence.mutant):
        if not mutant:
            return false("the mutant has no boards for a case")
        if not original:
            doubts.append("the mutant plays more cases than there are")
            continue
        in_step = parting_of(original, mutant, board)
        if parting_of(board.without_repeats(original), board.without_repeats(mutant), board):
            return false(str(in_step))
        if in_step and not evidence.layout.counts_changes:
            doubts.append(f"the same boards come at other steps: {in_step}")
        elif board.spare and (parting := parting_of(original, mutant, View(board.origin))):
            doubts.append(f"only {board.spare} is misplaced: {parting}")
    return undecided(doubts[0]) if doubts else TRUE
