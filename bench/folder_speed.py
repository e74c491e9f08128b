"""A study group's folder: judged once, again unchanged, and again after one member's commit."""

import os
import random
import shutil
import subprocess
import time
from collections import Counter
from pathlib import Path

from measure import ROOT, WORK

MEMBERS = 25
FILES_EACH = 40
IN_CATALOG_EACH = 12
ENDINGS = {".c", ".cpp", ".java", ".js", ".py"}


def write_member(folder: Path, dice: random.Random) -> None:
    """Solutions to some problems of the catalog, right or wrong, and the rest to others."""
    folder.mkdir(parents=True)
    catalog = sorted(path.name for path in (ROOT / "problems").iterdir())
    problems = dice.sample(catalog, IN_CATALOG_EACH)
    for number in range(FILES_EACH):
        problem = problems[number % len(problems)]
        sources = [*ROOT.glob(f"problems/{problem}/programs/*"),
                   *ROOT.glob(f"tests/learners/{problem}/*")]
        source = dice.choice(sorted(path for path in sources if path.suffix in ENDINGS))
        name = problem if number < len(problems) else f"BJ{9000 + number}"
        # No two files are alike, so that none is served by another's build.
        comment = f"{'#' if source.suffix == '.py' else '//'} {folder.name}\n"
        (folder / f"{name}{source.suffix}").write_text(source.read_text() + comment)


def judge(title: str, gridwalk: str, study: Path) -> None:
    start = time.perf_counter()
    result = subprocess.run([gridwalk, "check", study, "--json"], capture_output=True, text=True,
                            env={**os.environ, "XDG_CACHE_HOME": str(study / ".cache")})
    if result.returncode not in (0, 1):
        raise SystemExit(result.stderr)
    verdicts = Counter(line.split('"verdict":"')[1].split('"')[0]
                       for line in result.stdout.splitlines())
    print(f"{title:28}{time.perf_counter() - start:8.1f} s  {dict(verdicts)}", flush=True)


def measure(gridwalk: str) -> None:
    print(f"\nA folder of {MEMBERS} members with {MEMBERS * FILES_EACH} files")
    study = WORK / "study"
    shutil.rmtree(study, ignore_errors=True)
    dice = random.Random(1)
    for member in range(MEMBERS):
        write_member(study / f"member-{member:02}", dice)
    judge("The first time", gridwalk, study)
    judge("Unchanged", gridwalk, study)
    for file in sorted((study / "member-00").glob("[a-z]*"))[:3]:
        file.write_text(file.read_text() + "\n")
    judge("Three files changed", gridwalk, study)
