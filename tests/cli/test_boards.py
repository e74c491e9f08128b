"""Following a program's boards, in whole programs with one thing changed."""

from pathlib import Path

import pytest
from support import changed, check, gridwalk, ids

QUICKLY = ("--random", 10, "--no-sanitizer")
DUST = "fine-dust/purifier-summed.py"
DUST_MENDED = ("sum(map(sum, arr))", "sum(map(sum, arr)) + 2")
SHORT_LOOP = ("range(R-1, down, -1)", "range(R-1, down+1, -1)")
SHORT_LOOP_CELL = {"step": 4, "row": 4, "column": 5, "expected": "1", "actual": "0", "line": None}


def line_with(source, text):
    return 1 + Path(source).read_text(encoding="utf-8").split(text)[0].count("\n")


def right_board(problem, report):
    shown = gridwalk("show", problem, "--boards", "--step", report["divergence"]["step"],
                     stdin=report["counterexample"]["input"])
    return [line.split() for line in shown.stdout.splitlines()]


def test_cell_that_nothing_wrote():
    report = check(*changed(DUST, DUST_MENDED, SHORT_LOOP), *QUICKLY)
    assert report["divergence"] == {"variable": "arr", **SHORT_LOOP_CELL}


def test_cell_that_the_last_line_of_a_step_may_write_is_not_called_unwritten():
    arguments = changed(DUST, DUST_MENDED, ("arr[down][1] = 0", "arr[down][1] = 1"))
    gridwalk("check", *arguments, *QUICKLY, "--report", "a.html")
    page = Path("a.html").read_text(encoding="utf-8")
    assert "][1]</code> is 1 and should be 0.</p>" in page


def test_mark_too_many_is_not_put_after_the_last_step():
    arguments = changed("pipes/right-board.py", ("(-dr, -dc) in pipe[arr[nr][nc]]", "arr[nr][nc]"))
    text = " ".join(gridwalk("check", *arguments, *QUICKLY).stdout.split())
    assert "one too many, in the last step (step 2) or after it" in text


@pytest.mark.parametrize("prints", [
    "for row in arr: print(*row)", "print('t =', t, arr, file=__import__('sys').stderr)"])
def test_printed_boards_are_followed_without_a_tracer(prints):
    _, source = changed(DUST, DUST_MENDED, SHORT_LOOP,
                        ("    wind()\n", f"    wind()\n    {prints}\n"))
    report = check("fine-dust", "--random", 0, "--", "python3", source)
    assert report["divergence"] == {"variable": None, "earliest_step": 3, **SHORT_LOOP_CELL}


def test_board_that_is_printed_only_in_the_end_is_not_taken_for_the_first():
    _, source = changed(DUST, DUST_MENDED, SHORT_LOOP,
                        ("print(sum", "for row in arr: print(*row)\nprint(sum"))
    report = check("fine-dust", "--random", 0, "--", "python3", source)
    assert (ids(report["mistakes"]), report["divergence"]) == (["debug-output"], None)


@pytest.mark.parametrize("path, change, variable, writer", [
    ("fine-dust/right-board.java", ("/ 5 * cnt", "/ 4 * cnt"), "map", "/ 4 * cnt"),
    ("tornado/right-board.cpp", ("A[nx][ny] += rest", "A[nx][ny] += sand"), "A", "+= sand"),
])
def test_line_that_wrote_the_cell_in_an_array_that_starts_at_1(path, change, variable, writer):
    problem, source = changed(path, change)
    report = check(problem, source, *QUICKLY)
    found = report["divergence"]
    assert (found["variable"], found["line"]) == (variable, line_with(source, writer))
    right = right_board(problem, report)[found["row"] - 1][found["column"] - 1]
    assert found["expected"] == right != found["actual"]


def test_mark_that_is_never_made():
    problem, source = changed("robot-vacuum/right-board.java", ("if (wall[x][y] == 1) ", ""))
    text = "5 3\n2 1 0\n1 1 1\n1 0 1\n1 0 1\n1 0 1\n1 1 1\n"
    found = check(problem, source, "--input", "-", stdin=text)["divergence"]
    assert (found["variable"], found["expected"], found["actual"]) == ("cleaned", "true", "false")


def test_search_that_keeps_distances():
    problem, source = changed("pipes/right-board.py", ("6: [(1, 0), (0, -1)]", "6: [(1, 0)]"))
    report = check(problem, source, *QUICKLY)
    found = report["divergence"]
    assert (found["variable"], found["expected"], found["actual"]) == ("dist", "marked", "-1")
    assert right_board(problem, report)[found["row"]][found["column"]] == "1"


def test_nothing_is_said_of_a_depth_first_search():
    report = check(*changed("pipes/main.cpp", ('"DL", "UL"', '"D", "UL"')), *QUICKLY)
    assert (report["verdict"], report["divergence"], report["notes"]) == ("WA", None, [])


def test_right_boards_leave_the_counting():
    report = check(*changed("pipes/right-board.py", ("cnt += 1", "cnt += 2")), *QUICKLY)
    assert (report["divergence"], ids(report["notes"])) == (None, ["boards-agree"])


def test_right_board_that_leaves_more_than_counting_says_so():
    misplaced_exit = ("door[x][y - 1] = true", "door[x][y + 1] = true")
    report = check(*changed("magic-forest/right-board.java", misplaced_exit), "--random", 20)
    assert report["divergence"] is None
    assert ids(report["notes"]) == ["assumed-limit", "fault-beside-board"]


def test_first_mark_in_the_wrong_cell_is_no_agreement():
    misplaced = ("cleaned[x][y] =", "cleaned[x][x] =")
    report = check(*changed("robot-vacuum/right-board.java", misplaced), *QUICKLY)
    assert report["verdict"] == "WA" and "boards-agree" not in ids(report["notes"])


def test_spent_cell_that_is_left_below_0_is_not_blamed():
    problem, source = changed("turrets/main.cpp", ("cur.c, damage / 2", "cur.c, (damage + 1) / 2"))
    found = check(problem, source, *QUICKLY)["divergence"]
    assert int(found["expected"]) == int(found["actual"]) + 1 > 0


def test_array_that_misses_a_whole_turn_is_not_blamed_for_the_next():
    stays_put = ("< abs(ci - x) + abs(cj - y)", "< abs(ci - x) - abs(cj - y)")
    report = check(*changed("medusa/right-board.py", stays_put), "--random", 20)
    first_chase = 3
    assert report["divergence"] is None or report["divergence"]["step"] == first_chase


def test_rings_that_are_turned_by_an_offset_are_not_blamed():
    miscounts = ("sum(map(sum, disc))", "sum(map(sum, disc[1:]))")
    assert check(*changed("discs/right-by-offsets.py", miscounts), *QUICKLY)["divergence"] is None


def test_array_that_counts_colonies_is_not_taken_for_their_sizes():
    miscounts = ("for e in groups))", "for e in groups[1:]))")
    report = check(*changed("microbes/right-by-counting.py", miscounts), *QUICKLY)
    assert (report["verdict"], report["divergence"]) == ("WA", None)


def test_board_that_is_wiped_while_counting_does_not_go_on():
    miscounts = ("size += 1", "size += 2")
    assert check(*changed("firestorm/right-board.py", miscounts), *QUICKLY)["divergence"] is None


def test_board_that_is_wiped_in_right_runs_too_leaves_the_counting():
    report = check(*changed("firestorm/right-board.py", ("max(best, size)", "size")), *QUICKLY)
    assert (report["divergence"], ids(report["notes"])) == (None, ["boards-agree"])


def test_characters_are_quoted():
    arguments = changed("gears/right-board.cpp", ("gear[n][0] = last", "gear[n][0] = '.'"))
    text = " ".join(gridwalk("check", *arguments, *QUICKLY).stdout.split())
    assert "is '.' and should be '" in text


def test_case_too_many_is_not_taken_for_more_steps():
    report = check(*changed("microbes/right-board.cpp", ("int tc = 1", "int tc = 0")), *QUICKLY)
    assert (report["verdict"], report["divergence"]) == ("WA", None)


def test_turn_that_its_last_stores_spoil_is_not_called_right():
    shifted = ("turnCorner(N / 2 + 1, 0)", "turnCorner(N / 2 + 1, 1)")
    report = check(*changed("artistry/right-board.java", shifted), "--random", 20)
    first_rotation = 2
    assert report["divergence"]["step"] == first_rotation


@pytest.mark.parametrize("path, change", [
    ("parcels/right-board.py", ("for j in range(c, c + w)", "for j in range(r, c + w)")),
    ("snake/right-board.py", ("r, c = 1, 1", "r, c = 1, 2")),
    ("heaters/right-board.py", ("y + dy, 5)", "y + dy, 4)")),
    ("trees/right-board.py", ("[[5] * n", "[[6] * n")),
    ("bread/right-board.py", ("while people or waiting", "while people and waiting")),
])
def test_nothing_is_said_of_an_array_that_is_right_only_by_chance(path, change):
    report = check(*changed(path, change), "--random", 20)
    assert (report["verdict"], report["divergence"], report["notes"]) == ("WA", None, [])


@pytest.mark.parametrize("path, change", [
    ("blizzard/right-board.py", ("groups[-1].append", "groups[-2].append")),
    ("block-groups/right-board.py", ("q.append((nx, ny))", "q.append((ny, ny))")),
    ("parcels/right-board.py", ("if sum(way) > 0", "if sum(way) > 1")),
])
def test_array_is_not_read_before_or_long_after_the_end_of_a_step(path, change):
    report = check(*changed(path, change), "--random", 20)
    assert (report["verdict"], report["divergence"]) == ("WA", None)


@pytest.mark.parametrize("path, change, step", [
    ("migration/right-board.py", ("abs(board[x][y]", "abs(board[x][x]"), 2),
    ("trees/right-board.py", ("food[x][y] += a[x][y]", "food[x][y] -= a[x][y]"), 4),
    ("heaters/right-board.py", ("(x + dirs[s][0], y", "(x + dirs[s][1], y"), 1),
    ("classroom/right-board.py", ("(0, 1), (1, 0)", "(0, 1), (1, 1)"), 2),
])
def test_board_that_is_right_late_briefly_or_mirrored_does_not_hide_the_fault(path, change, step):
    assert check(*changed(path, change), "--random", 20)["divergence"]["step"] == step


@pytest.mark.parametrize("path, change", [
    ("tornado/right-board.java", ("left = (d + 1) % 4", "left = (d + 2) % 4")),
    ("blizzard/right-board.py", ("if len(path) < n * n - 1", "if len(path) < n * n + 1")),
])
def test_fault_in_a_spent_cell_or_a_missed_step_is_no_agreement(path, change):
    report = check(*changed(path, change), "--random", 20)
    assert (report["verdict"], report["notes"]) == ("WA", [])


def test_number_of_its_own_for_a_black_block_is_not_blamed():
    own_number = [("#define BLACK -1", "#define BLACK -9"),
                  ('scanf("%d", &arr[i][j]);',
                   'if (scanf("%d", &arr[i][j]) && arr[i][j] == -1) arr[i][j] = BLACK;')]
    miscounts = ("score += cnt * cnt", "score += cnt * cnt + (arr[0][0] == BLACK)")
    report = check(*changed("block-groups/right-board.cpp", *own_number, miscounts), *QUICKLY)
    assert (report["verdict"], report["divergence"]) == ("WA", None)


def test_map_that_is_read_in_is_not_taken_for_the_cells_reached():
    inverted = ("[opp[d]] == 0) continue", "[opp[d]] == 1) continue")
    report = check(*changed("pipes/right-board.cpp", inverted), "--random", 20, "--no-sanitizer")
    assert report["divergence"] is None or report["divergence"]["variable"] == "visited"


@pytest.mark.parametrize("path, change", [
    ("tree-kill/right-board.cpp", ("c;\n    for (int i = 0;", "c;\n    for (int i = 1;")),
    ("array-sort/right-board.cpp", ("int i = 1; i <= 3;", "int i = 0; i <= 3;")),
])
def test_board_that_a_fault_shifts_is_not_taken_for_a_padded_one(path, change):
    report = check(*changed(path, change), *QUICKLY)
    assert (report["verdict"], report["divergence"]) == ("WA", None)


def test_board_that_a_tie_break_mirrors_is_not_taken_for_a_transposed_one():
    report = check(*changed("classroom/right-board.cpp", ("a.r != b.r", "a.r == b.r")), *QUICKLY)
    assert (report["verdict"], report["divergence"]) == ("WA", None)


@pytest.mark.parametrize("path, change", [
    ("monomino/right-board.cpp", ("map[x][c - 1] = 1", "map[x][c - 1] = 2")),
    ("bread/right-board.py", ("= 2\n        people", "= 3\n        people")),
])
def test_mark_of_the_wrong_value_is_not_called_right(path, change):
    report = check(*changed(path, change), "--random", 20, "--no-sanitizer")
    assert (report["verdict"], report["divergence"]) == ("WA", None)


def test_second_golems_number_is_not_called_a_wrong_mark():
    problem, source = changed("magic-forest/right-board.java", ("[x][y + 1] = n", "[y][y + 1] = n"))
    found = check(problem, source, "--random", 20)["divergence"]
    assert found["line"] == line_with(source, "[y][y + 1] = n")


def test_line_of_the_next_phase_is_not_blamed():
    spraying = "len <= k; len++) {\n            int nx = bx"
    problem, source = changed("tree-kill/right-board.cpp", (f"1; {spraying}", f"2; {spraying}"))
    found = check(problem, source, "--random", 20, "--no-sanitizer")["divergence"]
    assert found["line"] == line_with(source, "+= add_tree")


def test_array_is_not_read_before_the_step_has_begun():
    falls_up = ("arr[cur + 1][x] = arr", "arr[cur - 1][x] = arr")
    problem, source = changed("block-groups/right-board.cpp", falls_up)
    report = check(problem, source, "--random", 20, "--no-sanitizer")
    assert report["divergence"] == {
        "variable": "arr", "step": 4, "row": 1, "column": 1, "expected": "2", "actual": "-2",
        "line": line_with(source, "arr[p.y][p.x] = EMPTY")}


def test_program_that_also_hangs_is_shrunk_and_followed():
    adds = ("- board[nx][ny]", "+ board[nx][ny]")
    report = check(*changed("migration/right-board.py", adds), *QUICKLY)
    assert report["verdict"] == "WA" and len(report["counterexample"]["input"].split()) == 7
    found = report["divergence"]
    assert right_board("migration", report)[found["row"]][found["column"]] == found["expected"]
    assert found["actual"] != found["expected"]


def test_array_for_trying_moves_gives_way_to_the_board():
    tries_wrongly = ("turn90(B, r, c)", "turn90(B, c, c)")
    found = check(*changed("ancient-ruins/right-board.cpp", tries_wrongly), *QUICKLY)["divergence"]
    assert (found["variable"], found["step"]) == ("A", 1)


def test_step_that_should_change_nothing_is_named_with_the_next():
    grows_wrongly = ("tree[nx][ny] > 0) tree[i][j]++", "tree[nx][nx] > 0) tree[i][j]++")
    found = check(*changed("tree-kill/right-board.cpp", grows_wrongly), *QUICKLY)["divergence"]
    assert (found["earliest_step"], found["step"]) == (1, 2)


def test_phase_that_spoils_its_own_right_board_is_named_with_the_next():
    explodes_more = ("before = board[x][y]", "before = board[x][x]")
    found = check(*changed("blizzard/right-board.py", explodes_more), "--random", 20)["divergence"]
    assert (found["earliest_step"], found["step"]) == (2, 3)


def test_robot_that_backs_the_wrong_way_is_not_said_to_stop():
    turns_once_more = ("turn_time == 4", "turn_time == 5")
    report = check(*changed("robot-vacuum/right-board.py", turns_once_more), "--random", 20,
                   "--time-limit", 1)
    assert (report["verdict"], report["mistakes"]) == ("WA", [])


def test_step_that_an_array_does_not_show_is_named_with_the_next():
    skips_column = ("for (int j = 0; j < C; j++) {", "for (int j = 1; j < C; j++) {")
    problem, source = changed("fine-dust/right-board.cpp", skips_column)
    found = check(problem, source, "--random", 20, "--no-sanitizer")["divergence"]
    assert (found["earliest_step"], found["step"]) == (1, 2)


def test_row_that_is_never_read_is_not_blamed_on_the_declaration():
    reading = "i++) {\n        for (int j = 1; j <= n; j++) {\n            cin"
    stops_early = (f"i <= n; {reading}", f"i < n; {reading}")
    report = check(*changed("baby-shark/right-board.cpp", stops_early), "--random", 20)
    assert (report["divergence"]["step"], report["divergence"]["line"]) == (0, None)


def test_apples_that_share_the_snakes_mark_are_not_blamed():
    report = check(*changed("snake/right-board.cpp", ("board[nx][ny] = 2", "board[nx][ny] = 1")),
                   "--random", 20, "--no-sanitizer")
    assert (report["verdict"], report["divergence"]) == ("WA", None)


def test_array_that_is_not_yet_read_is_not_taken_for_an_empty_board():
    problem, source = changed("dice/right-board.py", ("board[x][y] = 0", "pass"))
    assert check(problem, source, *QUICKLY)["divergence"] is None


def test_fault_that_a_map_of_zeros_hides_is_shown_on_a_livelier_one():
    report = check(*changed("dice/right-board.py", ("ny < 0 or", "ny < 1 or")), *QUICKLY)
    found = report["divergence"]
    assert right_board("dice", report)[found["row"]][found["column"]] == found["expected"]
    assert found["expected"] != found["actual"]
    assert len(report["counterexample"]["input"].split()) <= 18


def test_right_map_does_not_clear_the_die():
    report = check(*changed("dice/right-board.py", ("print(dice[0])", "print(dice[1])")), *QUICKLY)
    assert (report["verdict"], report["divergence"]) == ("WA", None)
    assert ids(report["notes"]) == ["fault-beside-board"]


def test_both_boards_are_shown_in_the_terminal_and_on_the_page():
    text = gridwalk("check", *changed(DUST, DUST_MENDED, SHORT_LOOP), *QUICKLY,
                    "--report", "a.html").stdout
    words = " ".join(text.split())
    assert ("`arr` is right until the wind of second 2 (step 4). Then `arr[4][5]` is 0 and should "
            "be 1. Nothing wrote it in that step.") in words
    assert any("! 1!" in line and "! 0!" in line for line in text.splitlines())
    assert "The deciding step" not in text
    assert "Your arr" in Path("a.html").read_text(encoding="utf-8")


def test_show_prints_bare_boards():
    text = "2\n1\n1 2\n1\n1 D\n"
    assert gridwalk("show", "snake", "--boards", stdin=text).stdout == (
        "1 0\n0 0\n\n1 1\n0 0\n\n0 1\n0 1\n\n0 1\n0 1\n")
    assert gridwalk("show", "snake", "--boards", "--step", 1, stdin=text).stdout == "1 1\n0 0\n"
    refused = gridwalk("show", "pinball", "--example", "--boards")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "keep no board" in refused.stderr
