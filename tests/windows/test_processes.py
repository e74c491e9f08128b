"""Programs that misbehave get their verdict, and leave nothing behind."""

import subprocess
from pathlib import Path

import pytest
from support import BUILD, GRIDWALK, check_example, gridwalk, on_terminal
from wine import DRIVE, MISBEHAVE, is_running, wait_until, windows_path


def test_program_that_was_built_elsewhere_is_accepted():
    assert check_example("dice", "--", windows_path(BUILD / "right_dice"))["verdict"] == "AC"


@pytest.mark.parametrize("what, verdict", [
    ("spin", "TLE"), ("sleep", "TLE"), ("flood", "OLE"), ("hoard", "MLE")])
def test_limits(what, verdict):
    report = check_example("dice", "--time-limit", 0.5 if verdict == "TLE" else 20,
                           "--memory-limit", 150, "--", MISBEHAVE, what)
    assert report["verdict"] == verdict


@pytest.mark.parametrize("what, cause", [
    ("stray", "it touched memory that is not its own (0xC0000005)"),
    ("divide", "it divided by zero"),
    ("descend -1", "its stack overflowed"),
    ("throw", "nobody catches this"),
    ("return", "It exited with code -1"),
])
def test_crash_has_a_readable_cause(what, cause):
    result = gridwalk("check", "dice", "--no-shrink", "--time-limit", 20, "--memory-limit", 2000,
                      "--", MISBEHAVE, *what.split())
    assert result.returncode == 1 and "(RTE)" in result.stdout and cause in result.stdout


def test_recursion_gets_the_judges_stack_and_not_one_megabyte():
    report = check_example("dice", "--time-limit", 20, "--", MISBEHAVE, "descend", 300_000)
    assert report["counterexample"]["actual"] == "300000\n"


def test_arguments_arrive_as_they_were_given_and_output_is_read_as_cp949():
    words = ["", "a b", 'say "a"', "back\\", "a b\\", '\\"', "%PATH%", "& echo ^x", "한 글"]
    report = check_example("dice", "--", MISBEHAVE, "echo", *words)
    assert report["counterexample"]["actual"] == "".join(f"[{word}]\n" for word in words)


def test_batch_file_is_not_handed_to_cmd():
    Path("run.bat").write_text("echo %1")
    result = gridwalk("check", "dice", "--", "./run.bat", "a & b")
    assert result.returncode == 2 and "it is a batch file" in result.stderr


@pytest.fixture
def mark(tmp_path):
    """A file that a detached grandchild makes, and has in its command line."""
    path = tmp_path / "started"
    yield path
    assert path.exists()
    wait_until(lambda: not is_running(windows_path(path)))


def staying(mark):
    return ["check", "dice", "--time-limit", "100", "--", MISBEHAVE, "stay", windows_path(mark)]


def test_grandchild_ends_with_the_case(mark):
    report = check_example("dice", "--time-limit", 20, "--", MISBEHAVE, "leave", windows_path(mark))
    assert report["verdict"] == "WA"


def test_ctrl_c_ends_the_whole_tree(mark):
    terminal = on_terminal(*staying(mark))
    wait_until(mark.exists)
    assert is_running("sleep " + windows_path(mark))
    terminal.sendintr()
    terminal.read()


def test_killed_gridwalk_takes_the_tree_along_and_the_next_clears_its_folder(mark):
    run = subprocess.Popen([GRIDWALK, *staying(mark)], stdin=subprocess.DEVNULL)
    wait_until(mark.exists)
    scratch = [lock.parent for lock in DRIVE.rglob("gridwalk-*/gridwalk.lock")]
    run.kill()
    wait_until(lambda: not is_running(windows_path(mark)))
    check_example("dice", "--", MISBEHAVE, "nothing")
    assert not all(folder.exists() for folder in scratch)
