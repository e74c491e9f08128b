"""The first build of this tree, of the same with a catalog of 83, and of an earlier commit."""

import itertools
import re
import resource
import shutil
import subprocess
import time
from pathlib import Path

from measure import ROOT, WORK, compare

FULL_CATALOG = 83


def checkout(commit: str, name: str) -> Path:
    folder = WORK / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", commit])
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def fill_catalog(tree: Path) -> None:
    """Copies the problems in turn, each under a name of its own, until the catalog is full."""
    originals = sorted((tree / "problems").iterdir())
    for number, original in zip(range(FULL_CATALOG - len(originals)), itertools.cycle(originals)):
        # These sort first, so that finding a real problem passes them all.
        name = f"a{number:02}-{original.name}"
        for file in shutil.copytree(original, original.with_name(name)).glob("*.*"):
            text = file.read_text().replace(f'"{original.name}/', f'"{name}/')
            text = text.replace(f"gridwalk::{original.name.replace('-', '_')}",
                                f"gridwalk::{name.replace('-', '_')}")
            text = re.sub(r'^slug = "', f'slug = "a{number}-', text, flags=re.M)
            file.write_text(re.sub(r"^number = ", f"number = {number + 10}0", text, flags=re.M))


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def first_build(title: str, tree: Path) -> float:
    cpu, wall = cpu_seconds(), time.perf_counter()
    subprocess.run([tree / "scripts/run", "--version"], capture_output=True, check=True)
    cpu, wall = cpu_seconds() - cpu, time.perf_counter() - wall
    print(f"{title:36}{cpu:8.0f} CPU s{wall:8.0f} s on the clock", flush=True)
    return cpu


def measure(earlier: str) -> None:
    print("\nThe first build, in turns. The quicker of two counts.")
    count = len(list((ROOT / "problems").iterdir()))
    rounds = []
    for _ in range(2):
        tree = checkout("HEAD", "full")
        fill_catalog(tree)
        rounds.append((first_build(earlier, checkout(earlier, "earlier")),
                       first_build(f"HEAD, {count} problems", checkout("HEAD", "now")),
                       first_build(f"HEAD, copied up to {FULL_CATALOG}", tree)))
    before, now, full = (min(times[build] for times in rounds) for build in range(3))
    if count < FULL_CATALOG:
        print(f"A problem adds {(full - now) / (FULL_CATALOG - count):.2f} CPU s")
    print(f"The full catalog takes {full / before:.2f} times as long as {earlier}")

    source = WORK / "input"
    source.write_text("1 2 0 0 1\n0 1\n1\n")
    program = str(tree / "build/release/gridwalk")
    by_name, by_number = compare([[program, "solve", name] for name in ("dice", "14499")], source,
                                 rounds=501)
    print(f"There, `solve 14499` takes {by_number.seconds / by_name.seconds:.2f} times as long as "
          f"`solve dice`, which takes {by_name.seconds * 1000:.1f} ms")
