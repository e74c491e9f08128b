"""Long programs in learners' styles, written from the rules alone: tests/learners/PROBLEM/NAME.

NAME is the mistake that the program makes, or starts with "right".
"""

import pytest
from support import ROOT, check, cmake_setting, ids

ONLY_MISCOUNT = {"counts-backing", "purifier-summed", "stops-at-99"}
PROGRAMS = sorted(ROOT.glob("tests/learners/*/*"))
# What a sanitized gridwalk does with a right program is the same for every one.
if cmake_setting("GRIDWALK_SMALL_TESTS") == "ON":
    PROGRAMS = [path for path in PROGRAMS if not path.stem.startswith("right")]


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_verdict_and_mistake(path):
    report = check(path.parent.name, path, "--random", 10)
    expected = ("AC", []) if path.stem.startswith("right") else ("WA", [path.stem])
    notes = ["boards-agree"] if path.stem in ONLY_MISCOUNT else []
    assert (report["verdict"], ids(report["mistakes"]), ids(report["notes"])) == (*expected, notes)
