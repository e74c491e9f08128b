"""Finds the explanations in a report of `check --json`, and has each of them judged."""

import json
from functools import cache
from pathlib import Path
from typing import Any, Callable

from board_oracle import Evidence, judge_agreement, judge_divergence
from dumps import cases_of
from markers import markers_of, with_dumps
from name_oracle import CheckAgain, Subject, judge_name, names_in
from ruling import Ruling, undecided
from running import CannotBuild, Program
from views import layout_of

DUMP_SECONDS = 5


class NoEvidence(Exception):
    pass


class Oracle:
    """Judges what is said of one mutant. It builds in `folder`, and only what it comes to need."""

    def __init__(self, gridwalk: str, program: Path, mutant: str, folder: Path,
                 patience: int) -> None:
        self.gridwalk = gridwalk
        self.problem, self.suffix = program.parent.name, program.suffix
        self.original, self.mutant = program.read_text(encoding="utf-8"), mutant
        self.patience = patience
        self.built = cache(lambda source: Program(source, program.suffix, folder))

    def evidence(self, counterexample: dict[str, Any], verdict: str) -> Evidence:
        markers = markers_of(self.original)
        try:
            original, mutant = (
                self.built(with_dumps(source, self.suffix)).run(counterexample["input"],
                                                                DUMP_SECONDS)
                for source in (self.original, self.mutant))
        except CannotBuild as error:
            raise NoEvidence("it does not build with its dumps") from error
        if not original.succeeded or not markers:
            raise NoEvidence("the original gives no complete dumps of the counterexample")
        # Undefined behaviour can take another course once the dumps are compiled in.
        if verdict == "WA" and mutant.output.split() != counterexample["actual"].split():
            raise NoEvidence("the mutant answers differently with its dumps")
        return Evidence(layout_of(markers), cases_of(original.errors, markers),
                        cases_of(mutant.errors, markers), mutant.succeeded,
                        self.mutant.splitlines())

    def judge(self, report: dict[str, Any], check_again: CheckAgain) -> dict[str, Ruling]:
        """A ruling for each claim. A claim's first word is its kind."""
        subject = Subject(self.gridwalk, self.problem, report,
                          lambda text: self.built(self.mutant).run(text, self.patience),
                          lambda text: self.built(self.original).run(text, self.patience),
                          check_again)
        rulings = {f"name {name}": judge_name(name, subject) for name in names_in(report)}

        board_claims: dict[str, Callable[[Evidence], Ruling]] = {}
        if report.get("divergence"):
            board_claims[f"divergence {json.dumps(report['divergence'])}"] = (
                lambda evidence: judge_divergence(report["divergence"], evidence))
        for note in report["notes"]:
            if note["id"] in ("boards-agree", "fault-beside-board"):
                board_claims[note["id"]] = judge_agreement
        for claim, judge in board_claims.items():
            try:
                rulings[claim] = judge(self.evidence(report["counterexample"], report["verdict"]))
            except NoEvidence as error:
                rulings[claim] = undecided(str(error))
        return rulings
