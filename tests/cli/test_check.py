"""Whole programs, right and wrong, written as learners write them."""

import json
import subprocess
from pathlib import Path

import pytest
from support import check, exit_code, gridwalk, ids, on_terminal, program

SWAPPED = ("n, m, x, y, k =", "n, m, y, x, k =")


@pytest.mark.parametrize("problem, name, change, verdict, named", [
    ("dice", "main.py", SWAPPED, "WA", ["start-swapped"]),
    ("dice", "main.c", ("map[x][y] = 0;", ""), "WA", ["cell-not-cleared"]),
    ("dice", "Main.java", ("nr >= n", "nr > n"), "RTE", ["bound-inclusive"]),
    ("dice", "main.cpp", ("nx >= n", "nx > n"), "RTE", ["bound-inclusive"]),
    ("dice", "main.c", ("nx >= n", "nx > n"), "WA", ["bound-inclusive"]),
    ("dragon", "main.c", ("[101][101]", "[100][100]"), "WA", ["array-100"]),
    ("dice", "main.js", ("continue", "break"), "WA", ["blocked-stops"]),
    ("dice", "main.py", ("print(top)", "print('at', x, y); print(top)"), "WA", ["debug-output"]),
    ("dice", "main.py", ("print(top)", "print(top); print(x)"), "WA", ["debug-output"]),
    ("dice", "main.py", ("print(top)", "print(top % 9)"), "WA", []),
    ("dice", "main.py", ("print(top)", "print(top + 0 // (x - 19))"), "RTE", []),
    ("dragon", "Main.java", ("[101][101]", "[100][100]"), "RTE", ["array-100"]),
    ("dragon", "Main.java", ("i < 100; i++)\n            for (int j = 0; j < 100",
                             "i < 101; i++)\n            for (int j = 0; j < 101"),
     "RTE", ["scan-101"]),
    ("dragon", "main.py", ("(p + 1) % 4", "p + 1"), "RTE", ["no-mod"]),
    ("dragon", "main.py", ("reversed(path)", "path"), "WA", ["no-reverse"]),
    ("dragon", "main.c", ("j < 100", "j < 99"), "WA", ["scan-99"]),
    ("pipes", "main.cpp", ("best[r][c] != 0 && best[r][c] <= t", "best[r][c]"), "WA", ["dfs-once"]),
    ("pipes", "main.c", ("memset(dist, 0, sizeof(dist));", ""), "WA", ["visited-kept"]),
    ("pipes", "main.py", ("0 <= nx < n and 0 <= ny < m", "nx < n and ny < m"),
     "WA", ["negative-wraps"]),
    ("pipes", "Solution.java", ("{1, 2}, {0, 2}}", "{0, 2}, {1, 2}}"), "WA", ["types-6-7"]),
    ("pipes", "Solution.java", ('"#" + tc + " " + ', ""), "WA", ["missing-label"]),
])
def test_wrong_program_is_shrunk_and_named(problem, name, change, verdict, named):
    report = check(problem, program(problem, name, change))
    assert (report["verdict"], ids(report["mistakes"])) == (verdict, named)
    case = report["counterexample"]
    assert len(case["input"].split()) <= 61
    assert gridwalk("validate", problem, stdin=case["input"]).returncode == 0
    assert gridwalk("solve", problem, stdin=case["input"]).stdout == case["expected"]
    assert case["line"] is not None or verdict != "RTE"


def test_access_out_of_range_that_passes_by_luck_is_a_note():
    # The spare row keeps the luck the same under every compiler.
    source = program("dragon", "main.c", ("int dir[1024];", "struct { int a[1000], b[99]; } s;"),
                     ("int dx", "#define dir s.a\nint dx"))
    report = check("dragon", source, "--random", 0, "--cc", "gcc -O0 -fno-strict-aliasing "
                   "-fno-aggressive-loop-optimizations")
    assert report["verdict"] == "AC" and ids(report["notes"]) == ["sanitizer"]
    assert "main.c:19: dir[len++]" in report["notes"][0]["text"]


def test_exploding_search_times_out_with_its_likely_causes():
    source = program("pipes", "main.cpp", ("if (best[r][c] != 0 && best[r][c] <= t) return;", ""))
    report = check("pipes", source, "--time-limit", 0.5, "--no-sanitizer")
    assert report["verdict"] == "TLE" and "timeout-causes" in ids(report["notes"])


def test_report_shows_the_case_and_a_command_that_repeats_it():
    source = program("dice", "main.py", SWAPPED, to="it's #1 [풀이].py")
    result = gridwalk("check", "dice", source)
    assert result.returncode == 1
    for part in ("Counterexample", "<- first difference", "Mistake: start-swapped",
                 "The deciding step", "The die starts at row 1, column 0."):
        assert part in result.stdout
    again = subprocess.run(result.stdout.splitlines()[-1], shell=True, capture_output=True)
    assert again.returncode == 1 and b"start-swapped" in again.stdout


def test_korean_report_keeps_the_ids():
    source = program("dice", "main.py", SWAPPED)
    text = gridwalk("check", "dice", source, env={"LANG": "ko_KR.UTF-8"}).stdout
    assert "틀렸습니다" in text and "반례" in text and "x를 열로" in text
    assert ids(check("dice", source, "--lang", "ko")["mistakes"]) == ["start-swapped"]


def test_several_sources_get_a_line_each():
    sources = [program("dice", "main.py", SWAPPED), program("dice", "main.c")]
    result = gridwalk("check", "dice", *sources, "--random", 0)
    wrong, right = result.stdout.splitlines()
    assert result.returncode == 1 and "(WA)" in wrong and "(AC)" in right
    lines = gridwalk("check", "dice", *sources, "--random", 0, "--json").stdout.splitlines()
    assert [json.loads(line)["program"] for line in lines] == sources


def test_saved_case_is_tried_first_and_faulty_own_cases_are_not_held_against_the_program():
    wrong = program("dice", "main.py", SWAPPED, to="wrong.py")
    case = check("dice", wrong, "--save", "mine")["counterexample"]
    (saved,) = Path("mine").glob("*.in")
    assert (saved.read_text(), saved.with_suffix(".out").read_text()) == (
        case["input"], case["expected"])
    assert check("dice", wrong, "--cases", "mine")["counterexample"]["found_on"] == saved.name

    Path("mine/big.in").write_text("1 2 0 0 1\n0 77\n1\n")
    Path("mine/bom.in").write_text("\ufeff1 2 0 0 1\r\n0  7\r\n1")
    Path("mine/bom.out").write_text("7\n")
    right = program("dice", "main.py")
    plain = check("dice", right, "--random", 0)
    report = check("dice", right, "--cases", "mine", "--random", 3)
    assert (report["verdict"], report["cases"]) == ("AC", plain["cases"] + 2 + 3)
    assert ids(report["notes"]) == ["invalid-case", "wrong-case-output"]
    assert check("dice", right, "--input", "mine/bom.in")["cases"] == 1
    assert gridwalk("check", "dice", right, "--input", "mine/big.in").returncode == 2


def test_command_with_relative_paths():
    program("dragon", "main.py")
    assert check("dragon", "--random", 0, "--", "/usr/bin/python3", "main.py")["verdict"] == "AC"


def test_terminal_gets_a_progress_bar():
    terminal = on_terminal("check", "dice", "--random", 1_000_000, program("dice", "main.c"))
    terminal.expect(r"\[[#-]+\] +\d+% testing")
    terminal.sendintr()
    assert exit_code(terminal) is None and terminal.signalstatus == 2


def test_watch_follows_a_save_by_renaming_and_tries_the_last_counterexample_first():
    terminal = on_terminal("check", "dice", "--watch", "--random", 0,
                           program("dice", "main.py", SWAPPED))
    terminal.expect("Watching")
    Path(program("dice", "main.py", SWAPPED, ("import sys", "import sys, os"), to="new")).rename(
        "main.py")
    terminal.expect("first on case last-counterexample")
    terminal.expect("Watching")
    program("dice", "main.py")
    terminal.expect("accepted")
    terminal.terminate(force=True)


def test_cases_writes_the_suite_and_overwrites_nothing_different():
    assert gridwalk("cases", "dragon", "test").returncode == 0
    (edge,) = Path("test").glob("*square-bottom-right.in")
    assert edge.with_suffix(".out").read_text() == "1\n"
    assert gridwalk("cases", "dragon", "test").returncode == 0
    edge.write_text("mine")
    assert gridwalk("cases", "dragon", "test").returncode == 2 and edge.read_text() == "mine"
    assert gridwalk("cases", "dragon", "test", "--force").returncode == 0
    assert edge.read_text() != "mine"
