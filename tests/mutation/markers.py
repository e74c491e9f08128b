"""Comments that say where a program's board is complete for a step, and what they turn into.

A marker stands on a line of its own, as `// board: NAME OPTION...` or `# board: NAME OPTION...`.
NAME/OTHER/... gives the other names that the same array has at that point.

For this marker (expressions are in the program's language, without spaces):
  first=N       It starts a case, at `show`'s step N. Otherwise the first dump is step 0.
  steps=N       It comes N steps after the dump before it (default: 1).
  when=EXPR     It counts only when EXPR holds.
  every=EXPR    It counts once in EXPR passes. With a queue's length, that is once a level.
  size=R,C      From here on the board has R rows and C columns. Otherwise it is the whole array.

For the whole program, on any one marker:
  from=N, from=R,C   The indices of the board's first cell (default: 0).
  marked==V          A board of marks, and the test for a marked cell. Also != and >=.
  spare=V            V stands for something that is not on the board, and counts as 0.
  changes            A step is any change to the board, however many passes it takes.
  steps=?            The dumps cannot be numbered as `show` numbers its steps.
"""

import re
from dataclasses import dataclass, field

MARKER = re.compile(r"(\s*)(?://|#) board: (\S+)(.*)")
OPTION = re.compile(r"(first|steps|when|every|size|from|spare)=(.+)|(marked)([=!>]=.+)|(changes)()")
CALLS = {".cpp": "if ({when}) board_dump({arguments});",
         ".java": "if ({when}) BoardDump.dump({arguments});",
         ".py": "if {when}: board_dump({arguments})"}


@dataclass(frozen=True)
class Marker:
    names: list[str]
    options: dict[str, str] = field(default_factory=dict)


def markers_of(source: str) -> dict[int, Marker]:
    """The markers by their line numbers."""
    markers = {}
    for number, line in enumerate(source.splitlines(), 1):
        if match := MARKER.fullmatch(line):
            markers[number] = Marker(match[2].split("/"), dict(map(option_of, match[3].split())))
    return markers


def option_of(word: str) -> tuple[str, str]:
    match = OPTION.fullmatch(word)
    if not match:
        raise ValueError(f"a board marker has the unknown option {word}")
    name, value = (group for group in match.groups() if group is not None)
    return name, value


def with_dumps(source: str, suffix: str) -> str:
    """Each marker becomes a statement on its own line, so that no line's number changes."""
    lines = source.splitlines()
    for number, marker in markers_of(source).items():
        line, options = lines[number - 1], marker.options
        arguments = [str(number), options.get("every", "1"), options.get("size", "0,0"),
                     marker.names[0]]
        call = CALLS[suffix].format(when=options.get("when", "1 == 1"),
                                    arguments=", ".join(arguments))
        lines[number - 1] = line[:len(line) - len(line.lstrip())] + call
    return "\n".join([*lines, ""])
