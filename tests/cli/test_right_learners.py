"""Right programs in learners' styles, clumsy ones too: tests/learners/PROBLEM/right*."""

import pytest
from support import check, learners_programs


@pytest.mark.parametrize("path", learners_programs(lambda name: name.startswith("right")))
def test_accepted_without_a_note(path):
    report = check(path.parent.name, path, "--random", 10)
    assert (report["verdict"], report["mistakes"], report["notes"]) == ("AC", [], [])
