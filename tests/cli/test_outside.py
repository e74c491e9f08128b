"""A problem that is in no catalog: the largest sum of a stretch of numbers."""

import re
import subprocess
from pathlib import Path

import pytest
from support import ROOT, check, gridwalk, ids, on_terminal

RIGHT = """n = int(input())
a = list(map(int, input().split()))
best = here = a[0]
for x in a[1:]:
    here = max(here, 0) + x
    best = max(best, here)
print(best)
"""
NEVER_NEGATIVE = ("best = here = a[0]", "best = here = max(a[0], 0)")
IN_C = """#include <stdio.h>
struct { int a[20], spare[99]; } s;
#define a s.a
int main() {
  int n, best = -999, here = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) {
    scanf("%d", &a[i]);
    here = (here > 0 ? here : 0) + a[i];
    if (here > best) best = here;
  }
  printf("%d\\n", best);
}
"""
AGAINST = ("--against", "right.py", "--gen", "gen.py", "--random", 24)


@pytest.fixture(autouse=True)
def friend_and_generator(own_surroundings):
    Path("right.py").write_text(RIGHT)
    page = (ROOT / "docs/any-problem.md").read_text(encoding="utf-8")
    Path("gen.py").write_text(re.search(r"```python\n(.*?)```", page, re.S)[1])


def mine(*changes):
    text = RIGHT
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    Path("mine.py").write_text(text)
    return "mine.py"


def save_cases():
    Path("t").mkdir()
    for name, text, answer in [("a", "4\n-5 -1 -7 -9", "-1"), ("b", "2\n3 4\n", "7"),
                               ("c", "\ufeff2\r\n-3 -4\r\n", "-3\r\n")]:
        Path(f"t/{name}.in").write_text(text, newline="")
        Path(f"t/{name}.out").write_text(answer, encoding="utf-16")
    Path("t/d.in").write_text("1\n1\n")


def test_cases_alone_report_the_shortest_failure():
    save_cases()
    report = check(mine(), "--cases", "t")
    assert (report["problem"], report["verdict"], report["cases"]) == (None, "AC", 3)
    assert ids(report["notes"]) == ["invalid-case"]
    case = check(mine(NEVER_NEGATIVE), "--cases", "t")["counterexample"]
    assert (case["found_on"], case["input"], case["actual"]) == ("c.in", "2\n-3 -4\n", "0\n")


def test_generated_failure_is_short_saved_reported_and_repeated():
    result = gridwalk("check", *AGAINST, mine(NEVER_NEGATIVE), "--save", "s", "--report", "a.html")
    (saved,) = Path("s").glob("*.in")
    assert result.returncode == 1 and re.fullmatch(r"1\n-\d+\n", saved.read_text())
    assert saved.with_suffix(".out").read_text() == saved.read_text()[2:]
    assert "Counterexample" in Path("a.html").read_text(encoding="utf-8")
    again = subprocess.run(result.stdout.splitlines()[-1], shell=True, capture_output=True)
    assert again.returncode == 1 and b"(WA)" in again.stdout


@pytest.mark.parametrize("changes, verdict, named, line", [
    ([], "AC", [], None),
    ([("    best =", "    print('at', x)\n    best =")], "WA", ["debug-output"], None),
    ([("print(best)", "pass")], "WA", ["no-output"], None),
    ([("print(best)", "print(best // (n != 2))")], "RTE", [], 7),
    ([("print(best)", "while n == 2: pass\nprint(best)")], "TLE", ["endless-loop"], 7),
])
def test_causes_that_need_no_rules(changes, verdict, named, line):
    report = check(mine(*changes), *AGAINST, "--time-limit", 0.5)
    assert (report["verdict"], ids(report["mistakes"])) == (verdict, named)
    assert (report["counterexample"] or {}).get("line") == line


def test_bug_behind_prints_is_the_one_reported():
    report = check(mine(NEVER_NEGATIVE, ("print(best)", "print('n is', n)\nprint(best)")), *AGAINST)
    assert ids(report["mistakes"]) == ["debug-output"]
    assert report["counterexample"]["expected"].startswith("-")


def test_work_that_grows_with_the_input_is_not_called_endless():
    slow = mine(("print(best)", "for i in range(8 ** n): best += i % 1\nprint(best)"))
    report = check(slow, *AGAINST, "--time-limit", 0.3)
    assert (report["verdict"], report["mistakes"]) == ("TLE", [])


def test_sanitizer_finds_an_array_that_is_too_small():
    Path("a.c").write_text(IN_C)
    report = check("a.c", *AGAINST, "--cc", "gcc -O0 -fno-aggressive-loop-optimizations")
    assert (report["verdict"], ids(report["notes"])) == ("AC", ["sanitizer"])


def test_no_judges_own_demands_are_made_but_an_input_file_is_served():
    save_cases()
    opens = ("n = int", "import sys\nsys.stdin = open('input.txt')\nn = int")
    Path("right.py").write_text(RIGHT.replace(*opens))
    report = check(mine(opens), "--against", "right.py", "--cases", "t")
    assert (report["verdict"], report["cases"], ids(report["notes"])) == ("AC", 4, ["input-file"])


@pytest.mark.parametrize("file, old, new, message", [
    ("gen.py", "print(n)", "print(n // (size - 1))",
     "the generator gen.py fails (runtime error) with SEED 1 and SIZE 1"),
    ("gen.py", "print(", "str(", "the generator gen.py "),
    ("right.py", "print(best)", "print(best // (n != 2))",
     "the right program right.py fails (runtime error) on this input"),
    ("right.py", "print(best)", "print(", "the right program right.py does not compile"),
    ("right.py", "print(best)", "pass", "the right program right.py prints nothing"),
    ("right.py", "(best)", "(__import__('os').urandom(8).hex())", "differently from run to run"),
])
def test_faults_of_the_helpers_are_theirs(file, old, new, message):
    Path(file).write_text(Path(file).read_text().replace(old, new))
    result = gridwalk("check", *AGAINST, mine())
    assert (result.returncode, result.stdout) == (2, "") and message in result.stderr


def test_no_verdict_rests_on_no_cases_or_on_answers_that_conflict():
    assert gridwalk("check", *AGAINST[:4], "--random", 0, mine()).returncode == 2
    save_cases()
    Path("t/d.in").write_text(Path("t/b.in").read_text())
    Path("t/d.out").write_text("8")
    assert "differs from the answer" in gridwalk("check", "--cases", "t", mine()).stderr


def test_folder_leaves_out_the_helpers():
    mine(NEVER_NEGATIVE)
    assert "1 file: 1 WA." in gridwalk("check", *AGAINST, ".").stdout


def test_watch_says_when_the_counterexample_passes():
    terminal = on_terminal("check", *AGAINST, "--watch", mine(NEVER_NEGATIVE))
    terminal.expect("Watching")
    mine()
    terminal.expect("now passes")
    terminal.terminate(force=True)
