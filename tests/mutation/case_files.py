"""Splits a file of several cases into files of one."""

from typing import Callable

# The lines in a case, from the numbers on its first line.
CASE_LENGTHS: dict[str, Callable[[list[int]], int]] = {
    "pipes": lambda head: 1 + head[0],
    "microbes": lambda head: 1 + head[2],
    "magnets": lambda head: 5 + head[0],
}


def cases_alone(problem: str, text: str) -> list[str]:
    if problem not in CASE_LENGTHS:
        return [text]
    lines, cases = text.splitlines()[1:], []
    while lines:
        length = CASE_LENGTHS[problem]([int(word) for word in lines[0].split()])
        cases.append("\n".join(["1", *lines[:length], ""]))
        lines = lines[length:]
    return cases
