"""The oracle of `scripts/mutate --explain`, on fabricated claims about mutants with known bugs."""

import sys
from pathlib import Path

import pytest
from support import GRIDWALK, ROOT

sys.path.insert(0, str(ROOT / "tests/mutation"))
from claims import Oracle  # noqa: E402
from ruling import Ruling, Truth  # noqa: E402
from tally import Outcome, meets_targets  # noqa: E402

TRUE, UNDECIDED, FALSE = Truth.TRUE, Truth.UNDECIDED, Truth.FALSE

# The die rolls east over a 3 and a 5, and then south over a 7.
ROLLS = "2 3 0 0 3\n0 3 5\n0 0 7\n1 1 4\n"
CROSSES = "5 5 2 2 3\n" + "1 1 1 1 1\n" * 5
ROOM = "4 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 0 0 1\n1 1 1 1\n"
DUST = "6 6 1\n0 0 0 0 0 0\n0 0 0 10 0 0\n-1 0 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n"


class Trial:
    def __init__(self, name, text, old, new):
        problem, suffix = name.split(".")
        program = ROOT / "tests/learners" / problem / f"right-board.{suffix}"
        source = program.read_text(encoding="utf-8")
        assert old in source
        self.line = source[:source.index(old)].count("\n") + 1
        self.oracle = Oracle(GRIDWALK, program, source.replace(old, new, 1), Path.cwd(), patience=1)
        self.text = text

    def truth(self, again=None, **claims):
        # A verdict of WA would also have the oracle compare outputs.
        report = {"verdict": "RTE", "mistakes": [], "notes": [],
                  "counterexample": {"input": self.text, "actual": ""}, **claims}
        (ruling,) = self.oracle.judge(report, again).values()
        return ruling.truth

    def divergence(self, step, variable, row, column, expected, actual, line=None, **report):
        return self.truth(divergence=dict(step=step, variable=variable, row=row, column=column,
                                          expected=expected, actual=actual, line=line), **report)

    def agreement(self):
        return self.truth(notes=[{"id": "boards-agree"}])

    def name(self, name, again=None):
        return self.truth(again, mistakes=[{"id": name}])


def test_every_part_of_a_divergence_is_checked():
    trial = Trial("dice.py", ROLLS, "board[x][y] = 0", "board[x][y] = 1")
    claim = dict(step=1, variable="board", row=0, column=1, expected="0", actual="1")
    assert trial.divergence(**claim) is TRUE
    assert trial.divergence(**claim, line=trial.line) is TRUE
    for change in ({"step": 0}, {"step": 2}, {"row": 1}, {"column": 0}, {"expected": "3"},
                   {"actual": "2"}, {"line": 1}, {"line": 999}, {"variable": None},
                   {"step": 2, "column": 2}):
        assert trial.divergence(**{**claim, **change}) is FALSE, change
    assert trial.divergence(**{**claim, "variable": "other"}) is UNDECIDED
    assert trial.divergence(**claim, verdict="WA") is UNDECIDED
    assert trial.agreement() is FALSE


def test_boards_agree_when_only_printing_is_wrong():
    trial = Trial("dice.py", ROLLS, "print(dice[0])", "print(dice[5])")
    assert trial.agreement() is TRUE
    assert trial.divergence(1, "board", 0, 1, "0", "3") is FALSE


def test_a_run_that_ends_early_stays_in_its_last_state():
    trial = Trial("dice.cpp", ROLLS, "i < K", "i < K - 1")
    assert trial.divergence(3, "Map", 1, 2, "0", "7") is TRUE
    assert trial.agreement() is FALSE


def test_a_crash_hides_the_step_that_it_is_in():
    trial = Trial("dice.py", ROLLS, "dice[1], dice[5], dice[2]", "dice[1], dice[6], dice[2]")
    assert trial.divergence(3, "board", 1, 2, "0", "7") is UNDECIDED
    assert trial.divergence(1, "board", 0, 1, "0", "3") is FALSE


def test_another_name_for_the_board_and_indices_from_one():
    trial = Trial("fine-dust.java", DUST, "cnt++", "cnt--")
    assert trial.divergence(1, "next", 2, 4, "2", "18") is TRUE
    assert trial.divergence(1, "map", 2, 4, "2", "18") is TRUE
    assert trial.divergence(2, "map", 2, 4, "2", "18") is FALSE
    assert trial.divergence(1, "map", 1, 3, "2", "18") is FALSE


def test_several_steps_must_hold_the_first_wrong_one_and_end_with_the_cell():
    trial = Trial("dice.py", ROLLS, "board[x][y] = 0", "board[x][y] = 1")
    claim = dict(step=2, variable="board", row=0, column=2, expected="0", actual="1", line=None)
    assert trial.truth(divergence={**claim, "earliest_step": 1}) is TRUE
    assert trial.truth(divergence=claim) is FALSE
    assert trial.truth(divergence={**claim, "earliest_step": 1, "actual": "5"}) is FALSE
    assert trial.truth(divergence={**claim, "earliest_step": 2, "step": 3}) is FALSE


def test_an_hour_is_compared_as_a_whole():
    trial = Trial("pipes.py", "1\n" + CROSSES, "(0, -1), (0, 1)],", "(0, -1), (0, -1)],")
    assert trial.divergence(2, "dist", 2, 3, "marked", "-1") is TRUE
    # It is marked while [2][3] is still missing, but rightly, in the next hour.
    assert trial.divergence(2, "dist", 0, 2, "-1", "2") is FALSE


def test_a_run_that_goes_on_parts_from_the_last_board():
    trial = Trial("pipes.py", "1\n" + CROSSES, ">= L - 1", "> L - 1")
    assert trial.divergence(3, "dist", 0, 1, "-1", "3") is TRUE
    assert trial.divergence(2, "dist", 0, 1, "-1", "3") is FALSE


def test_marks_agree_whatever_their_values():
    assert Trial("robot-vacuum.py", ROOM, "count += 1", "count += 2").agreement() is TRUE


def test_the_robot_is_compared_by_its_order_of_cleaning():
    trial = Trial("robot-vacuum.py", ROOM, "dx = [-1, 0, 1, 0]\ndy = [0, 1, 0, -1]",
                  "dx = [-1, 0, 1, 0]\ndy = [0, -1, 0, 1]")
    assert trial.divergence(2, "order", 2, 1, "marked", "0") is TRUE
    assert trial.divergence(2, "order", 1, 2, "0", "2") is TRUE
    assert trial.divergence(2, "order", 2, 2, "marked", "0") is FALSE
    assert trial.agreement() is FALSE


def test_endless_loop():
    assert Trial("robot-vacuum.py", ROOM, "turn_time += 1", "turn_time = 1").name(
        "endless-loop") is TRUE
    assert Trial("robot-vacuum.py", ROOM, "count = 1", "count = 2").name("endless-loop") is FALSE


@pytest.mark.parametrize("new, truth", [("cnt = tc", TRUE), ("cnt = 2", FALSE), ("cnt = 1", FALSE)])
def test_state_between_cases(new, truth):
    trial = Trial("pipes.py", "2\n" + 2 * CROSSES, "cnt = 1", new)
    assert trial.name("state-between-cases") is truth


@pytest.mark.parametrize("new, truth", [("range(1, T)", TRUE), ("range(0, T)", FALSE)])
def test_cases_missing(new, truth):
    trial = Trial("pipes.py", "2\n" + 2 * CROSSES, "range(1, T + 1)", new)
    assert trial.name("cases-missing") is truth


@pytest.mark.parametrize("verdict, names, truth", [
    ("RTE", ["slides"], TRUE), ("RTE", [], FALSE), ("RTE", ["no-stamp"], FALSE),
    ("AC", [], UNDECIDED)])
def test_a_listed_mistake_must_be_named_again(verdict, names, truth):
    again = {"verdict": verdict, "mistakes": [{"id": name} for name in names]}
    assert Trial("dice.py", ROLLS, "turn(cmd)", "turn(1)").name(
        "slides", lambda _: again) is truth


@pytest.mark.parametrize("new, has_witness", [("pass", False), ("turn(1)", True)])
def test_the_second_check_starts_where_the_mutant_and_the_mistake_differ(new, has_witness):
    witnesses = []

    def check_again(witness):
        witnesses.append(witness)
        return {"verdict": "AC", "mistakes": []}

    Trial("dice.py", ROLLS, "turn(cmd)", new).name("slides", check_again)
    assert [witness is not None for witness in witnesses] == [has_witness]


@pytest.mark.parametrize("true, false, unexplained, is_met", [
    (80, 0, 20, True), (79, 0, 21, False), (99, 1, 0, True), (98, 2, 0, False)])
def test_targets(true, false, unexplained, is_met):
    rulings = ([{"boards-agree": Ruling(TRUE)}] * true + [{"boards-agree": Ruling(FALSE)}] * false
               + [{}] * unexplained)
    assert meets_targets([Outcome("dice", "Java", "WA", each) for each in rulings]) is is_met
