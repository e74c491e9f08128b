"""Long programs in learners' styles, written from the rules alone: tests/learners/PROBLEM/NAME.

NAME is the mistake that the program makes, or starts with "right".
"""

import pytest
from support import ROOT, check, ids

PROGRAMS = sorted(ROOT.glob("tests/learners/*/*"))


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_verdict_and_mistake(path):
    report = check(path.parent.name, path, "--random", 10)
    expected = ("AC", []) if path.stem.startswith("right") else ("WA", [path.stem])
    assert (report["verdict"], ids(report["mistakes"]), report["notes"]) == (*expected, [])
