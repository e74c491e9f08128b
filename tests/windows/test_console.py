"""The console, the system's language, and the ways to start gridwalk."""

import subprocess
from pathlib import Path

from support import ROOT, Player, exit_code, gridwalk, program
from wine import EXE, KOREAN, windows_path

# Wine's console takes escape sequences for text, and would wrap a line in the middle of one.
WIDE = (80, 400)
SWAPPED = ("n, m, x, y, k =", "n, m, y, x, k =")


def test_korean_follows_the_system_and_redirected_output_is_utf_8():
    settings = {**KOREAN, "LANG": "C", "LC_MESSAGES": "ko_KR.UTF-8"}
    # Only Wine is to see the variable, and make a Korean Windows of it.
    command = f'@echo off\nset LC_MESSAGES=&& {EXE} info 주사위굴리기 > "결과 1.txt"'
    Path("run.bat").write_text(command, encoding="cp949")
    gridwalk("cmd", "/c", "run.bat", program="wine", env=settings)
    assert "규칙" in Path("결과 1.txt").read_text(encoding="utf-8")
    assert "Rules" in gridwalk("info", "주사위굴리기").stdout


def test_player_in_a_console_on_code_page_949():
    player = Player("show", "dice", "--example", env=KOREAN, size=WIDE)
    player.wait_for("종료")
    assert any(cell.fg != "default" or cell.bg != "default"
               for line in player.screen.buffer.values() for cell in line.values())
    player.press("\x1b[C\x1b[C", then="2 / 9")
    player.terminal.send("q")
    assert exit_code(player.terminal) == 0


def test_watch_shows_progress_and_follows_a_save():
    watch = Player("check", "dice", "--watch", "--random", 0, program("dice", "main.py", SWAPPED),
                   size=WIDE)
    watch.wait_for("% ")
    watch.wait_for("Watching")
    program("dice", "main.py")
    watch.wait_for("The last counterexample now passes.")
    watch.terminal.sendintr()
    watch.terminal.read()


def test_command_that_repeats_the_case_runs_in_cmd():
    result = gridwalk("check", "dice", program("dice", "main.py", SWAPPED, to="a & 풀이 (1).py"),
                      env=KOREAN)
    Path("again.bat").write_text("@" + result.stdout.splitlines()[-1].strip(), encoding="cp949")
    again = gridwalk("cmd", "/c", "again.bat", program="wine", env=KOREAN)
    assert "(WA)" in again.stdout and "start-swapped" in again.stdout


def test_double_click_explains_and_waits():
    window = Player()
    window.wait_for("drag your source file")
    window.wait_for("Press Enter")
    window.terminal.send("\r")
    assert exit_code(window.terminal) == 0


def test_dropped_file_is_checked_and_the_window_stays():
    window = Player(windows_path(program("dice", "main.py", SWAPPED, to="BJ14499.py")),
                    size=WIDE, env={"TERM": "dumb"})
    window.wait_for("Press Enter")
    assert "Mistake: start-swapped" in "\n".join(window.screen.display)
    window.terminal.send("\r")
    assert exit_code(window.terminal) == 1


def test_zip_holds_all_that_is_needed():
    package = subprocess.check_output([ROOT / "scripts/package", "windows"], text=True).strip()
    subprocess.run(["cmake", "-E", "tar", "xf", ROOT / package], check=True)
    (exe,) = Path().glob("*/gridwalk.exe")
    assert gridwalk(exe, "solve", "dragon", "--example", program="wine").stdout == "7\n"
    for name in ("LICENSE.txt", "README.txt", "README.ko.txt"):
        text = exe.with_name(name).read_bytes()
        assert text.startswith(b"\xef\xbb\xbf") and text.count(b"\n") == text.count(b"\r\n") > 9
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", exe], text=True)
    needed = {line.split()[-1].lower() for line in headers.splitlines() if "DLL Name" in line}
    assert needed <= {"kernel32.dll", "msvcrt.dll", "user32.dll", "psapi.dll", "advapi32.dll"}
