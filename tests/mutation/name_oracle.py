"""Judges the names in a report's `mistakes`, by running the mutant where that can settle it."""

from dataclasses import dataclass
from typing import Any, Callable

from case_files import CASE_LENGTHS, cases_alone
from replay import ends_with, telling_inputs
from ruling import TRUE, Ruling, false, undecided
from running import Run

MOST_REPLAYS = 12

# Checks the mutant with another seed and more random cases, after the given input if there is one.
CheckAgain = Callable[[str | None], dict[str, Any]]


@dataclass(frozen=True)
class Subject:
    gridwalk: str
    problem: str
    report: dict[str, Any]
    run_mutant: Callable[[str], Run]
    run_original: Callable[[str], Run]
    check_again: CheckAgain


def names_in(report: dict[str, Any]) -> list[str]:
    return [mistake["id"] for mistake in report["mistakes"]]


def judge_endless_loop(subject: Subject, text: str) -> Ruling:
    if not subject.run_mutant(text).exhausted:
        return false("the mutant ends on the counterexample")
    return TRUE if subject.run_original(text).succeeded else undecided("the original is slow too")


def judge_state_between_cases(subject: Subject, text: str) -> Ruling:
    def is_right(case: str) -> bool:
        run = subject.run_mutant(case)
        return run.succeeded and run.output.split() == subject.run_original(case).output.split()

    if not all(map(is_right, cases_alone(subject.problem, text))):
        return false("a case is wrong alone too")
    return false("the cases are right together too") if is_right(text) else TRUE


def judge_cases_missing(subject: Subject, text: str) -> Ruling:
    answers = len(subject.run_mutant(text).output.strip().splitlines())
    if subject.problem in CASE_LENGTHS and answers < len(cases_alone(subject.problem, text)):
        return TRUE
    return false("the mutant answers every case")


def judge_no_output(subject: Subject, text: str) -> Ruling:
    return false("the mutant prints something") if subject.run_mutant(text).output.split() else TRUE


def judge_debug_output(subject: Subject, text: str) -> Ruling:
    return false("these programs print only answers, and a mutant gains no print")


def witness_against(name: str, subject: Subject) -> str | None:
    """An input on which the mutant does not answer as the mistake does."""
    inputs = telling_inputs(subject.gridwalk, subject.problem, name)
    for text, tokens in list(inputs.items())[:MOST_REPLAYS]:
        run = subject.run_mutant(text)
        if run.succeeded and not ends_with(run.output, tokens):
            return text
    return None


def judge_listed_mistake(name: str, subject: Subject) -> Ruling:
    # A witness alone proves nothing: `show` plays only one of a mistake's forms.
    witness = witness_against(name, subject)
    again = subject.check_again(witness)
    names = names_in(again)
    if name in names:
        return TRUE
    trial = f"a check that starts with {witness[:80]!r}" if witness else "another seed"
    reason = f"{trial} gives {again['verdict']} and names {', '.join(names) or 'nothing'}"
    # Only the same kind of failure with none of the same names contradicts the first check.
    is_contradicted = (again["verdict"] == subject.report["verdict"]
                       and not set(names) & set(names_in(subject.report)))
    return false(reason) if is_contradicted else undecided(reason)


DIRECT_TESTS = {
    "endless-loop": judge_endless_loop,
    "state-between-cases": judge_state_between_cases,
    "cases-missing": judge_cases_missing,
    "no-output": judge_no_output,
    "debug-output": judge_debug_output,
}


def judge_name(name: str, subject: Subject) -> Ruling:
    if name in DIRECT_TESTS:
        return DIRECT_TESTS[name](subject, subject.report["counterexample"]["input"])
    return judge_listed_mistake(name, subject)
