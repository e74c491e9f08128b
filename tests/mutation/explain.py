"""Measures how many wrong mutants `gridwalk check` explains, and how many explanations are false.

An explanation is a name in `mistakes`, a `divergence`, or boards that agree: the note
`boards-agree` or `fault-beside-board`. The programs are tests/learners/PROBLEM/right-board.*, whose
marker comments (see markers.py) let an oracle compare a mutant's boards with the original's. The
exit code is 1 if, in some language, under 80% of the wrong answers are explained, or 2% or more of
the explanations are false.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from claims import Oracle
from mutants import Mutant, mutants_of
from ruling import Truth
from tally import Outcome, meets_targets, summary

ROOT = Path(__file__).resolve().parents[2]
LANGUAGES = {".cpp": "C++", ".java": "Java", ".py": "Python"}
QUICKLY = ("--no-shrink", "--no-sanitizer")


class Checker:
    """Checks one source."""

    def __init__(self, program: Path, source: str, folder: Path,
                 options: argparse.Namespace) -> None:
        self.folder = folder
        file = folder / program.name
        file.write_text(source, encoding="utf-8")
        self.command = [options.gridwalk, "check", program.parent.name, str(file), "--json",
                        "--time-limit", str(options.time_limit)]
        self.random_cases: int = options.random
        self.environment = {**os.environ, "XDG_CACHE_HOME": options.cache}
        self.seconds = 0.0  # Of the last check.

    def check(self, *options: str, seed: int = 1, effort: int = 1) -> dict[str, Any]:
        started = time.monotonic()
        result = subprocess.run(
            [*self.command, "--seed", str(seed), "--random", str(effort * self.random_cases),
             *options], capture_output=True, encoding="utf-8", env=self.environment)
        self.seconds = time.monotonic() - started
        if result.returncode not in (0, 1):
            raise SystemExit(f"gridwalk ended with {result.returncode}: {result.stderr}")
        report: dict[str, Any] = json.loads(result.stdout)
        return report

    def check_again(self, first_input: str | None) -> dict[str, Any]:
        if first_input is None:
            return self.check(seed=2, effort=5)
        cases = Path(tempfile.mkdtemp(dir=self.folder))
        (cases / "witness.in").write_text(first_input, encoding="utf-8")
        return self.check("--cases", str(cases), seed=2, effort=5)


def require_accepted(program: Path, options: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        checker = Checker(program, program.read_text(encoding="utf-8"), Path(folder), options)
        if (verdict := checker.check(*QUICKLY)["verdict"]) != "AC":
            raise SystemExit(f"{program} is itself rejected: {verdict}")


def sample_of(program: Path, options: argparse.Namespace) -> list[Mutant]:
    mutants = [mutant for mutant in mutants_of(program.read_text(encoding="utf-8"),
                                               is_python=program.suffix == ".py")
               if not options.lines or mutant.line in options.lines]
    # A prefix of one shuffle, so that a larger sample holds the smaller ones.
    random.Random(f"{options.seed} {program.parent.name}/{program.name}").shuffle(mutants)
    return mutants[:options.sample or None]


def keep(program: Path, mutant: Mutant, report: dict[str, Any], folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    own = Path(tempfile.mkdtemp(prefix=f"{program.parent.name}-{mutant.line}-", dir=folder))
    (own / program.name).write_text(mutant.source, encoding="utf-8")
    (own / "counterexample.in").write_text(report["counterexample"]["input"], encoding="utf-8")
    (own / "report.json").write_text(json.dumps(report, indent=2), encoding="utf-8")
    return own / program.name


def examine(program: Path, mutant: Mutant, options: argparse.Namespace) -> Outcome:
    with tempfile.TemporaryDirectory() as folder:
        checker = Checker(program, mutant.source, Path(folder), options)
        if options.time:
            checker.check(*QUICKLY)  # So that neither timed check pays for the plain build.
        report = checker.check()
        seconds = checker.seconds
        outcome = Outcome(program.parent.name, LANGUAGES[program.suffix], report["verdict"])
        if not outcome.is_rejected:
            return outcome
        added_seconds = None
        if options.time:
            checker.check("--no-shrink")
            added_seconds = max(0, seconds - checker.seconds)
        oracle = Oracle(options.gridwalk, program, mutant.source, Path(folder), options.patience)
        rulings = oracle.judge(report, checker.check_again)
    outcome = Outcome(outcome.problem, outcome.language, report["verdict"], rulings, added_seconds)

    if outcome.truth is not Truth.TRUE or outcome.is_slow or options.verbose:
        claims = "; ".join(f"{claim}: {ruling.reason or 'true'}"
                           for claim, ruling in rulings.items())
        words = ["UNEXPLAINED" if outcome.truth is None else outcome.truth.name, outcome.verdict,
                 f"{outcome.problem}/{program.name}:{mutant.line}: {mutant.text}",
                 f" => {claims}" if claims else "",
                 f" (adds {added_seconds:.1f} s)" if outcome.is_slow else "",
                 f" [{keep(program, mutant, report, options.keep)}]" if options.keep else ""]
        print(" ".join(filter(None, words)) + "\n", end="", flush=True)
    return outcome


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/mutate --explain", description=__doc__)
    add = parser.add_argument
    add("--explain", action="store_true", help=argparse.SUPPRESS)
    add("programs", nargs="*", type=Path, help="default: all")
    add("--sample", type=int, default=10, help="mutants of each program (default: 10; 0: all)")
    add("--seed", type=int, default=1, help="picks the sample (default: 1)")
    add("--lines", type=int, nargs="+", help="mutate only these lines")
    add("--jobs", type=int, default=1, help="mutants side by side, which inflates the times")
    add("--time", action="store_true", help="also time shrinking and explaining")
    add("--random", type=int, default=20, help="random cases in a check (default: 20)")
    add("--time-limit", type=float, default=1, help="seconds a case (default: 1)")
    add("--patience", type=int, default=10,
        help="seconds after which the oracle takes a loop to be endless (default: 10)")
    add("--keep", type=Path, metavar="FOLDER",
        help="keep each printed mutant there, with its counterexample and report")
    add("--verbose", action="store_true", help="also print the mutants that are truly explained")
    add("--gridwalk", default=str(ROOT / "build/release/gridwalk"))
    options = parser.parse_intermixed_args()
    for program in options.programs:
        if not program.is_file() or program.suffix not in LANGUAGES:
            parser.error(f"{program} is not a C++, Java or Python file")
    return options


def main() -> int:
    options = parse_options()
    programs = ([program.resolve() for program in options.programs]
                or sorted(ROOT.glob("tests/learners/*/right-board.*")))
    mutants = [(program, mutant) for program in programs for mutant in sample_of(program, options)]
    with tempfile.TemporaryDirectory() as options.cache, ThreadPoolExecutor(options.jobs) as pool:
        list(pool.map(lambda program: require_accepted(program, options), programs))
        outcomes = list(pool.map(lambda pair: examine(pair[0], pair[1], options), mutants))

    for problem in sorted({outcome.problem for outcome in outcomes}):
        print(summary(problem, [outcome for outcome in outcomes if outcome.problem == problem]))
    missed = []
    for language in sorted({outcome.language for outcome in outcomes}):
        own = [outcome for outcome in outcomes if outcome.language == language]
        print(summary(language, own))
        if not meets_targets(own):
            missed.append(language)
    print(f"The targets are missed in {', '.join(missed)}." if missed else "The targets are met.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
