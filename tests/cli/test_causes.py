"""Causes that any problem can have, in whole programs."""

from pathlib import Path

import pytest
from support import changed, check, gridwalk, ids

DUST = "fine-dust/purifier-summed.py"
DUST_BOARDS = ("    wind()\n", "    wind()\n    print(t)\n    for row in arr: print(*row)\n")
DUST_MENDED = ("sum(map(sum, arr))", "sum(map(sum, arr)) + 2")
ROBOT = "robot-vacuum/counts-backing.java"
ROBOT_MENDED = ("count += 1;", "")
ROBOT_PRINTS = ("if (dirtyAround())", 'System.out.println(r + " " + c); System.out.println(d);\n'
                "if (dirtyAround())")
PINBALL = "pinball/wormhole-scores.cpp"
PINBALL_MENDED = ("score += 1;", "")
PINBALL_PRINTS = ("int answer = 0;",
                  'int answer = 0; cout << "case " << tc << "\\n" << N << "\\n";')


@pytest.mark.parametrize("path, changes, named", [
    (DUST, [DUST_BOARDS], ["purifier-summed", "debug-output"]),
    (DUST, [DUST_BOARDS, (">= 5", "> 5")], ["five-stays", "purifier-summed", "debug-output"]),
    (ROBOT, [ROBOT_PRINTS], ["counts-backing", "debug-output"]),
    (ROBOT, [("(d + 3) % 4", "(d + 1) % 4")], ["turns-clockwise", "counts-backing"]),
    (PINBALL, [PINBALL_PRINTS], ["wormhole-scores", "debug-output"]),
    (PINBALL, [PINBALL_PRINTS, PINBALL_MENDED], ["debug-output"]),
    (PINBALL, [PINBALL_MENDED, ("hole[i].clear();", "if (tc == 1) hole[i].clear();"),
               ("while (true)", "for (int left = 50000; left--;)"),
               ("    }\n}\n\nint main", "    }\n    return 0;\n}\n\nint main")],
     ["state-between-cases"]),
    (PINBALL, [PINBALL_MENDED, ("<< endl;", "<< endl; return 0;")], ["cases-missing"]),
    ("exam-proctors/main.cpp", [("long long answer", "int answer"), ("%lld", "%d")],
     ["total-too-narrow"]),
    ("pipes/main.py", [("int(input()) + 1", "int(input())")], ["cases-missing"]),
    ("dice/main.py", [("board[x][y] = 0", "pass"),
                      ("print(top)", "[print(*row) for row in board]; print(top)")],
     ["cell-not-cleared", "debug-output"]),
    ("dragon/main.py", [("int(input())", "int(input('N? '))"),
                        ("i in range(100)", "i in range(99)"),
                        ("j in range(100)", "j in range(99)")], ["scan-99", "debug-output"]),
])
def test_causes_are_named(path, changes, named):
    report = check(*changed(path, *changes), "--random", 20, "--no-sanitizer")
    assert (report["verdict"], ids(report["mistakes"])) == ("WA", named)


@pytest.mark.parametrize("path, changes, named", [
    ("rudolph/right-board.py", [("    for num in santa:\n        point", "    print(*grid[0])\n"
                                 "    for num in santa:\n        point")], ["debug-output"]),
    ("medusa/right-board.py", [("army = new_army", "army = new_army; print('at'); print(x, y)"),
                               ("[LEFT, RIGHT, UP, DOWN]]", "[UP, DOWN, LEFT, RIGHT]]")],
     ["one-step-order", "debug-output"]),
    ("rudolph/right-board.py", [("point[1:]", "point")], []),
])
def test_prints_are_told_from_answers_of_several_values(path, changes, named):
    report = check(*changed(path, *changes), "--random", 20)
    assert (report["verdict"], ids(report["mistakes"])) == ("WA", named)


def test_division_by_zero_names_the_mistake_that_predicts_it():
    no_guard = ("    if not nums:\n        break\n", "")
    report = check(*changed("discs/right-board.py", no_guard), "--random", 20)
    assert (report["verdict"], ids(report["mistakes"])) == ("RTE", ["mean-of-nothing"])


def test_bug_behind_printed_boards_is_what_is_shrunk():
    arguments = changed(DUST, DUST_BOARDS, DUST_MENDED, ("R-1, down, -1", "R-1, down+1, -1"))
    case = check(*arguments)["counterexample"]
    assert case["actual"].split()[-1] != case["expected"].strip()
    assert len(case["actual"].split()) > 36
    assert "without the extra prints" in gridwalk("check", *arguments).stdout


def test_name_that_rests_on_one_constant_answer_says_so():
    def says_so(change):
        text = gridwalk("check", *changed("dice/main.py", change), "--random", 20).stdout
        assert "istake: " in text
        return "makes every answer the same" in " ".join(text.split())
    assert says_so(("print(top)", "print(0)"))
    assert not says_so(("board[x][y] = 0", "pass"))


def test_pair_is_worded_as_both():
    text = gridwalk("check", *changed(DUST, (">= 5", "> 5"))).stdout
    assert "It makes both" in text and "Possible" not in text
    assert "Both mistakes" in text and "The mistake (" not in text


@pytest.mark.parametrize("path, changes, verdict, lines", [
    ("dragon/main.c", [("for (int i = 0; i < g; i++)", "for (volatile int i = 0; i < g; i += 0)"),
                       ("j = len - 1; j >= 0", "j = len - 1; j < 0")], "TLE", range(16, 19)),
    ("dragon/main.c", [("for (int i = 0; i < g; i++)",
                        "while (g) *(volatile char*)__builtin_malloc(2000) = 1;\n"
                        "for (int i = 0; i < g; i++)")], "MLE", [16]),
    (ROBOT, [ROBOT_MENDED, ("== 1) break", "== 1) if (d > 3) break; else continue")],
     "TLE", range(26, 45)),
    ("dragon/main.py", [("path += [(p + 1) % 4 for p in reversed(path)]",
                         "for p in path: path.append((p + 1) % 4); print(p, 'x' * 999)")],
     "OLE", [9]),
])
def test_endless_loop_is_shrunk_and_located(path, changes, verdict, lines):
    report = check(*changed(path, *changes), "--time-limit", 1)
    assert (report["verdict"], ids(report["mistakes"])) == (verdict, ["endless-loop"])
    assert len(report["counterexample"]["input"].split()) <= 20
    assert report["counterexample"]["line"] in lines


def test_stall_where_brute_force_is_always_slow_gets_its_line_and_no_name():
    never_pops = ("q.pop();", "")
    report = check(*changed("marble-escape/main.cpp", never_pops), "--time-limit", 1)
    assert report["mistakes"] == [] and "busy-line" in ids(report["notes"])


def test_slow_start_is_no_hang():
    slow = ("import sys", "import sys, time\nwhile time.process_time() < 0.5: pass")
    Path("a.in").write_text("1 2 0 0 1\n0 7\n1\n")
    report = check(*changed("dice/main.py", slow), "--input", "a.in")
    assert (report["verdict"], report["mistakes"], report["notes"]) == ("AC", [], [])


def test_deep_recursion_is_told_from_endless_recursion():
    def recursing(step):
        walk = f"def walk(left): return left and walk(left - {step})\n"
        return changed("dice/main.py", ("for cmd in", walk + "walk(2 * k)\nfor cmd in"))
    deep = check(*recursing(1))
    assert (ids(deep["mistakes"]), ids(deep["notes"])) == ([], ["recursion-limit"])
    endless = check(*recursing(0))
    assert (ids(endless["mistakes"]), ids(endless["notes"])) == (["endless-loop"], [])


def test_native_stack_overflow_is_recognised():
    report = check(*changed("laboratory/map-not-restored.cpp", ("visited[y][x] = 1;", "")))
    assert (report["verdict"], ids(report["mistakes"])) == ("RTE", ["endless-loop"])


@pytest.mark.parametrize("turn, noted", [
    ("d = (d - 1) % 4;", True),
    ("d--; d %= 4;", True),
    ("d = (d - 1) % 4; if (d < 0) d += 4; count += d / 3;", False),
    ("d = (d - 1 + 4) % 4; count += d / 3;", False),
])
def test_direction_that_goes_negative(turn, noted):
    report = check(*changed(ROBOT, ROBOT_MENDED, ("d = (d + 3) % 4;", turn)), "--no-shrink")
    notes = [note["text"] for note in report["notes"] if note["id"] == "negative-remainder"]
    assert [turn in text for text in notes] == [True] * noted


def test_sanitizer_note_about_another_input_gives_it():
    report = check(*changed("dragon/main.c", ("dir[1024]", "dir[1000]"),
                            ('cnt);', 'cnt + (cnt == 7) * 5);')))
    (note,) = (note for note in report["notes"] if note["id"] == "sanitizer")
    other = note["text"].split("line break: ")[1].replace(" / ", "\n") + "\n"
    assert "not the counterexample" in note["text"]
    assert other != report["counterexample"]["input"] and other.split()[-1] == "10"
