import html
import os
import re
import signal
import subprocess
import xml.etree.ElementTree as xml
from pathlib import Path

import pytest
from support import GRIDWALK, ROOT, Player, gridwalk, program


def test_player_steps_plays_jumps_and_quits():
    player = Player("show", "dice", "--example")
    player.wait_for("step 0 of 9")
    player.press("\x1b[C\x1b[C", then="step 2 of 9")
    player.press("\x1b[D", then="step 1 of 9")
    player.press("\x1b[F", then="step 9 of 9")
    player.press("\x1b[H", then="step 0 of 9")
    player.press("++ ", then="step 9 of 9")
    player.terminal.send("q")
    player.expect_restored()
    assert player.terminal.wait() == 0


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_player_restores_the_terminal_on_a_signal(stop):
    player = Player("show", "pipes", "--example", "--lang", "ko")
    player.wait_for("종료")
    player.terminal.kill(stop)
    player.expect_restored()


def test_player_follows_the_action_survives_a_resize_and_takes_piped_input():
    Path("in").write_text("1 60 0 0 59\n" + "0 " * 59 + "7\n" + "1 " * 59)
    player = Player("-c", f"'{GRIDWALK}' show dice < in", program="sh")
    player.wait_for("Map (part)")
    player.press("\x1b[F", then="58 59")
    player.screen.resize(30, 250)
    player.terminal.setwinsize(30, 250)
    player.wait_for(" 0  1  2  3")
    player.terminal.send("q")
    player.expect_restored()


def test_player_marks_the_parting_and_goes_back_to_it():
    player = Player("show", "pipes", "--example", "--mistake", "no-entry-check")
    player.wait_for("d parting")
    screen = "\n".join(player.screen.display)
    assert "The runs part at this step." in screen and "Count: 4«" in screen
    player.press("\x1b[H", then="The runs part at step 2.")
    player.press("d", then="step 2 of 3")
    player.terminal.send("q")
    player.expect_restored()


def test_watch_ends_with_the_verdict_and_says_when_the_counterexample_passes():
    swapped = ("n, m, x, y, k =", "n, m, y, x, k =")
    watch = Player("check", "dice", "--watch", "--random", 0, program("dice", "main.py", swapped),
                   size=(20, 100))

    def last_screen():
        watch.wait_for("Watching")
        screen = "\n".join(watch.screen.display)
        watch.screen.reset()
        return screen

    screen = last_screen()
    assert "wrong answer (WA)" in screen and "[start-swapped]" in screen
    program("dice", "main.py", swapped, ("import sys", "import sys, os"))
    assert "passes" not in last_screen()
    program("dice", "main.py", ("n, m, x, y, k =", "print = lambda *_: 0\nn, m, x, y, k ="))
    assert "now passes; this one is new" in last_screen()
    program("dice", "main.py")
    screen = last_screen()
    assert "accepted" in screen and "The last counterexample now passes." in screen
    watch.terminal.terminate(force=True)


def test_lone_replay_in_a_check_is_labelled_as_the_right_run():
    source = program("dragon", "main.py", ("print(", "print(3 * "))
    result = gridwalk("check", "dragon", source, "--report", "a.html")
    assert "The right run" in result.stdout and "deciding" not in result.stdout
    assert '"lanes":["The right run' in Path("a.html").read_text()


def test_piped_frames_are_plain():
    frames = gridwalk("show", "dragon", "--example", "--steps", "2..4").stdout
    assert [line[-11:] for line in frames.splitlines() if "BOJ" in line] == [
        "step 2 of 8", "step 3 of 8", "step 4 of 8"]
    assert "\x1b" not in frames
    assert "case 2: step 0" in gridwalk("show", "pipes", "--example", "--case", 2).stdout


def test_mistake_opens_where_it_parts():
    result = gridwalk("show", "dice", "--example", "--mistake", "blocked-prints")
    assert result.stdout.splitlines()[0].endswith("step 3 of 9")
    assert "Print nothing." in result.stdout and "The mistake (blocked-prints)" in result.stdout


def test_svg_is_well_formed_and_shows_the_last_step():
    assert gridwalk("show", "pipes", "--example", "-o", "a.svg").returncode == 0
    assert "Count: 17" in xml.parse("a.svg").getroot().itertext()


@pytest.mark.parametrize("arguments, stdin, message", [
    (["dice"], "1 2 0 0 1\n0\n1", "<stdin>:2:2: error: map row 1"),
    (["dice"], "5000 5000 0 0 1\n", "expected at most 200: more is too large to draw"),
    (["dragon"], "1\n0 0 0 30\n", "expected at most 14"),
    (["dragon"], "2\n0 0 0 1\n99999 0 0 1\n", "expected at most 400"),
    (["dice", "--example", "--step", 10], "", "steps 0 to 9"),
    (["dice", "--example", "--steps", "4..2"], "", "expected A..B"),
    (["pipes", "--example", "--case", 3], "", "has 2 cases"),
    (["dice", "--example", "--mistake", "no-stomp"], "", "did you mean 'no-stamp'"),
])
def test_refusal_keeps_the_old_file(arguments, stdin, message):
    Path("a.html").write_text("old")
    result = gridwalk("show", *arguments, "-o", "a.html", stdin=stdin)
    assert result.returncode == 2 and message in result.stderr
    assert os.listdir() == ["a.html"] and Path("a.html").read_text() == "old"


def test_failed_write_keeps_the_old_file():
    Path("a.html").write_text("old")
    result = gridwalk("-c", f"ulimit -f 4; '{GRIDWALK}' show dice --example -o a.html",
                      program="sh")
    assert result.returncode == 3
    assert os.listdir() == ["a.html"] and Path("a.html").read_text() == "old"


@pytest.mark.parametrize("problem, family, megabytes", [
    ("dice", "never-blocked", 1), ("dragon", "most-squares", 2), ("pipes", "dense", 2)])
def test_largest_official_page_is_whole_and_small(problem, family, megabytes):
    gridwalk("show", problem, "-o", "a.html",
             stdin=gridwalk("gen", problem, "--family", family).stdout)
    assert Path("a.html").stat().st_size < megabytes * 10**6
    assert 'id="window"' not in Path("a.html").read_text()


def test_page_holds_an_answer_that_is_too_long_for_a_step():
    text = "1 2 0 0 60\n0 7\n" + "1 2 " * 30
    gridwalk("show", "dice", "-o", "a.html", stdin=text)
    assert gridwalk("solve", "dice", stdin=text).stdout in Path("a.html").read_text()


def test_window_on_a_large_board_is_called_a_part():
    for side, is_part in (10, False), (100, True):
        gridwalk("show", "snake", "-o", "a.html", stdin=f"{side}\n0\n1\n3 D\n")
        assert ("Board (part)" in Path("a.html").read_text()) == is_part


def dusty_room(seconds):
    rows = ([-1 if col == 0 and row in (20, 21) else (row * 37 + col * col) % 1000
             for col in range(50)] for row in range(50))
    return f"50 50 {seconds}\n" + "".join(" ".join(map(str, row)) + "\n" for row in rows)


def test_page_of_a_late_step_keeps_its_size_and_shows_the_answer():
    Path("in").write_text(dusty_room(1000))
    result = gridwalk("show", "fine-dust", "in", "--step", 2000, "-o", "a.html")
    assert Path("a.html").stat().st_size < 5.3 * 10**6
    assert re.search(r"a.html: note: This page holds steps \d+ to 2000 of 2000", result.stderr)
    answer = gridwalk("solve", "fine-dust", "in").stdout.strip()
    assert f"The answer is {answer}." in Path("a.html").read_text()


@pytest.mark.parametrize("source, commands", [("my input", 20), ("-", 20), ("-", 400)])
def test_commands_on_a_cut_page_run(source, commands):
    text = f"1 2 0 0 {commands}\n0 1\n" + "1 2 " * (commands // 2)
    Path("my input").write_text(text)
    result = gridwalk("show", "dice", source, "--steps", "5..9", "--mistake", "no-stamp",
                      "-o", "a.html", stdin=text)
    assert "holds" not in result.stderr
    answer, *hints = map(html.unescape,
                         re.findall(r'<pre tabindex="0">\n([^<]*)', Path("a.html").read_text()))
    assert answer == gridwalk("solve", "dice", "my input").stdout
    for hint in hints:
        assert gridwalk("-c", hint, program="sh").returncode == 0
    assert "steps 0 to 4 of" in Path("a.from-0.html").read_text()
    later = Path("a.from-10.html").read_text()
    assert f"steps 10 to {commands} of" in later and "The mistake (no-stamp)" in later


def test_pages_in_a_browser(tmp_path):
    gridwalk("show", "dice", "--example", "-o", "dice.html")
    gridwalk("show", "dragon", "--example", "--lang", "ko", "-o", "dragon.html")
    gridwalk("show", "dice", "--steps", "6000..6010", "-o", "window.html",
             stdin="1 2 0 0 9000\n0 1\n" + "1 2 " * 4500)
    gridwalk("show", "pipes", "--example", "--mistake", "no-entry-check", "-o", "pipes.html")
    gridwalk("show", "pipes", "--example", "--steps", "1..", "-o", "one-case.html")
    gridwalk("show", "fine-dust", "--mistake", "never-purifies", "-o", "dust.html",
             stdin=dusty_room(2))
    hostile = program("dice", "main.py", ("n, m, x, y, k =", "print('</script><b>', file=sys."
                      "stderr)\nn, m, y, x, k ="), to="<img src=x>.py")
    gridwalk("check", "dice", hostile, "--report", "report.html")
    subprocess.run(["node", "--test", ROOT / "tests/browser/player.test.mjs"], check=True,
                   env={**os.environ, "PAGES": str(tmp_path)})
