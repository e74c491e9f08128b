"""Long wrong programs in learners' styles, written from the rules alone.

Each is tests/learners/PROBLEM/NAME, where NAME is the mistake that it makes.
"""

import pytest
from support import check, ids, learners_programs

ONLY_MISCOUNT = {"counts-backing", "purifier-summed", "stops-at-99"}


@pytest.mark.parametrize("path", learners_programs(right=False))
def test_mistake_is_named(path):
    report = check(path.parent.name, path, "--random", 10)
    notes = ["boards-agree"] if path.stem in ONLY_MISCOUNT else []
    assert (report["verdict"], ids(report["mistakes"]), ids(report["notes"])) == (
        "WA", [path.stem], notes)
