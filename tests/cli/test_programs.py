"""Each problem's learner-style programs, which are its second opinion."""

import pytest
from support import ROOT, as_json, check, gridwalk

BUILT = [row["name"] for row in as_json(gridwalk("list", "--json"))]


def programs_of(problem):
    return sorted((ROOT / "problems" / problem / "programs").glob("*.[!t]*"))


@pytest.mark.parametrize("problem", BUILT)
def test_right_programs_are_accepted(problem):
    assert programs_of(problem)
    # Where nothing else is compared with the rules, the whole suite is run.
    has_solver = (ROOT / "problems" / problem / "solve.cpp").exists()
    for path in programs_of(problem):
        report = check(problem, path, *(["--random", 10] if has_solver else []))
        assert (report["verdict"], report["counterexample"], report["notes"]) == (
            "AC", None, []), path.name
