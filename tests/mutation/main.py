"""Mutates the right programs in problems/*/programs and runs `gridwalk check` on each mutant.

A survivor must be listed in equivalent.txt beside its program, as "FILE:LINE: changed line", under
a "# reason" line that says why no official input can tell it from the original.

With --explain, it measures explanations instead: see --explain --help.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from mutants import mutants_of

ROOT = Path(__file__).resolve().parents[2]
FATES = ["caught", "sanitizer", "equivalent", "SURVIVED", "not compiled"]


def fate_of(gridwalk: str, problem: str, name: str, source: str, seconds: float) -> str:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / name
        file.write_text(source)

        def check(*options: str) -> tuple[str, list[str]]:
            command = [gridwalk, "check", problem, str(file), "--json", "--no-shrink",
                       "--time-limit", str(seconds), *options]
            result = json.loads(subprocess.run(command, stdout=subprocess.PIPE,
                                               env={**os.environ, "XDG_CACHE_HOME": folder}).stdout)
            return result["verdict"], [note["id"] for note in result["notes"]]

        # Most mutants die at once, and need not wait for a second build.
        verdict, _ = check("--no-sanitizer")
        if verdict != "AC":
            return "not compiled" if verdict == "CE" else "caught"
        native = file.suffix in (".c", ".cpp")
        return "sanitizer" if native and "sanitizer" in check("--random", "0")[1] else "SURVIVED"


def mutate(program: Path, options: argparse.Namespace) -> Counter[str]:
    problem = program.parent.parent.name
    source = program.read_text()
    if fate_of(options.gridwalk, problem, program.name, source, options.time_limit) != "SURVIVED":
        raise SystemExit(f"{program} is itself rejected")
    listing = program.with_name("equivalent.txt")
    equivalent = set(listing.read_text().splitlines()) if listing.exists() else set()

    mutants = list(mutants_of(source))
    if options.sample and options.sample < len(mutants):
        mutants = random.Random(1).sample(mutants, options.sample)
    fates: Counter[str] = Counter()
    for mutant in mutants:
        if options.lines and mutant.line not in options.lines:
            continue
        label = f"{program.name}:{mutant.line}: {mutant.text}"
        fate = "equivalent" if label in equivalent and options.trust_list else fate_of(
            options.gridwalk, problem, program.name, mutant.source, options.time_limit)
        if fate == "SURVIVED" and label in equivalent:
            fate = "equivalent"
        elif fate == "SURVIVED":
            print(label, flush=True)
        fates[fate] += 1
    return fates


def summary(name: str, fates: Counter[str]) -> str:
    return f"== {name}: " + ", ".join(f"{fates[fate]} {fate}" for fate in FATES)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/mutate", description=__doc__)
    parser.add_argument("programs", nargs="*", type=Path, help="default: all")
    parser.add_argument("--sample", type=int, help="at most this many mutants of each program")
    parser.add_argument("--lines", type=int, nargs="+", help="mutate only these lines")
    parser.add_argument("--trust-list", action="store_true", help="skip the listed equivalents")
    parser.add_argument("--time-limit", type=float, default=2, help="seconds a case (default: 2)")
    parser.add_argument("--gridwalk", default=str(ROOT / "build/release/gridwalk"))
    options = parser.parse_args()

    everything = sorted(ROOT.glob("problems/*/programs/*.[!t]*"))
    total: Counter[str] = Counter()
    for program in options.programs or everything:
        fates = mutate(program.resolve(), options)
        print(summary(f"{program.resolve().parent.parent.name}/{program.name}", fates), flush=True)
        total += fates
    print(summary("in all", fates=total))
    return 1 if total["SURVIVED"] else 0


if __name__ == "__main__":
    sys.exit(main())
