"""Long wrong programs in learners' styles, written from the rules alone.

Each is tests/learners/PROBLEM/NAME, where NAME is the mistake that it makes, or starts with
"unlisted".
"""

import pytest
from support import ROOT, check, ids, learners_programs

ONLY_MISCOUNT = {"counts-backing", "purifier-summed", "stops-at-99"}


@pytest.mark.parametrize(
    "path", learners_programs(lambda name: not name.startswith(("right", "unlisted"))))
def test_mistake_is_named(path):
    report = check(path.parent.name, path, "--random", 10)
    notes = ["boards-agree"] if path.stem in ONLY_MISCOUNT else []
    assert (report["verdict"], ids(report["mistakes"]), ids(report["notes"])) == (
        "WA", [path.stem], notes)


@pytest.mark.parametrize("path, cell", [
    # The array holds only the apples, and the helper's is transposed.
    ("snake/unlisted-last-turn-skipped.py", None),
    ("array-sort/unlisted-longest-is-last.py", ("A", 2, 0, "1", "missing")),
    # The array that it works in is right, and what is copied back is not.
    ("microbes/unlisted-copyback-skips-rim.py", ("cnt", 4, 2, "1", "0")),
    ("fine-dust/unlisted-copyback-short.java", ("map", 0, 5, "2", "0")),
    # The input is read rightly, and the first cell that differs was only cleared.
    ("gears/unlisted-last-tooth-lost.cpp", ("gear", 1, 0, "1", "0")),
    ("microbes/unlisted-max-not-reset.cpp", ("cnt", 3, 4, "0", "3")),
])
def test_bug_on_no_list_gets_a_true_cell_or_none(path, cell):
    report = check(path.split("/")[0], ROOT / "tests/learners" / path, "--no-sanitizer")
    found = report["divergence"]
    keys = ("variable", "row", "column", "expected", "actual")
    assert (found and tuple(found[key] for key in keys)) == cell
    assert (report["mistakes"], "boards-agree" in ids(report["notes"])) == ([], False)
