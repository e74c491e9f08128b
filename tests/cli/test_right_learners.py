"""Right programs in learners' styles, clumsy ones too: tests/learners/PROBLEM/right*."""

import pytest
from support import check, ids, learners_programs


@pytest.mark.parametrize("path", learners_programs(lambda name: name.startswith("right")))
def test_accepted_without_a_note(path):
    report = check(path.parent.name, path, "--random", 10)
    # That one is about Codetree, whose limit for Java is not known, and not about the program.
    notes = [note for note in ids(report["notes"]) if note != "assumed-limit"]
    assert (report["verdict"], report["mistakes"], notes) == ("AC", [], [])
