import json
import os
import subprocess
import termios
from pathlib import Path

import pexpect
import pyte
import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("GRIDWALK_BUILD", ROOT / "build/release"))
GRIDWALK = os.environ.get("GRIDWALK_PROGRAM", str(BUILD / "gridwalk"))
PROBLEMS = sorted(path.parent.name for path in ROOT.glob("problems/*/problem.toml"))


def gridwalk(*arguments, stdin="", env=None, program=GRIDWALK, **options):
    options.setdefault("stdout", subprocess.PIPE)
    return subprocess.run(
        [str(program), *map(str, arguments)], input=stdin, stderr=subprocess.PIPE,
        encoding="utf-8", env={**os.environ, **(env or {})}, timeout=240, **options)


def as_json(result):
    assert result.stdout, result.stderr
    return json.loads(result.stdout)


def on_terminal(*arguments, env=None, size=(40, 120), program=GRIDWALK):
    return pexpect.spawn(program, list(map(str, arguments)), encoding="utf-8", timeout=60,
                         dimensions=size, env={**os.environ, "TERM": "xterm", **(env or {})})


def exit_code(terminal):
    terminal.expect(pexpect.EOF)
    terminal.close()
    return terminal.exitstatus


class Player:
    """gridwalk on an emulated terminal."""

    def __init__(self, *arguments, size=(24, 80), **options):
        self.terminal = on_terminal(*arguments, size=size, **options)
        self.screen = pyte.Screen(size[1], size[0])
        self.stream = pyte.Stream(self.screen)

    def wait_for(self, text):
        while text not in "\n".join(self.screen.display):
            try:
                self.stream.feed(self.terminal.read_nonblocking(65536, timeout=60))
            except (pexpect.EOF, pexpect.TIMEOUT):
                self.terminal.close()
                shown = "\n".join(line.rstrip() for line in self.screen.display).rstrip()
                pytest.fail(f"no {text!r}; it ended with {self.terminal.exitstatus} or signal "
                            f"{self.terminal.signalstatus}, showing:\n{shown}", pytrace=False)

    def press(self, keys, then):
        self.terminal.send(keys)
        self.wait_for(then)

    def expect_restored(self):
        self.terminal.expect_exact("\x1b[?25h\x1b[?1049l")
        self.terminal.read()
        flags = termios.tcgetattr(self.terminal.child_fd)[3]
        assert flags & termios.ICANON and flags & termios.ECHO


def cmake_setting(name):
    lines = (BUILD / "CMakeCache.txt").read_text().splitlines()
    return next(line.split("=", 1)[1] for line in lines if line.startswith(name + ":"))


def program(problem, name, *changes, to=None, encoding="utf-8"):
    """Copies a right program into the current folder, with each (old, new) change made once."""
    text = (ROOT / "problems" / problem / "programs" / name).read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    Path(to or name).write_text(text, encoding=encoding)
    return to or name


def learners_programs(is_wanted):
    return [pytest.param(path, id=f"{path.parent.name}/{path.name}")
            for path in sorted(ROOT.glob("tests/learners/*/*")) if is_wanted(path.stem)]


def changed(path, *changes):
    """Copies a learner's program, or else a right one, with each (old, new) change made once."""
    problem, name = path.split("/")
    learner = ROOT / "tests/learners" / path
    if not learner.exists():
        return problem, program(problem, name, *changes)
    text = learner.read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    Path(name).write_text(text, encoding="utf-8")
    return problem, name


def check(problem, *arguments, **options):
    result = gridwalk("check", problem, "--json", *arguments, **options)
    report = as_json(result)
    assert result.returncode == (0 if report["verdict"] == "AC" else 1)
    return report


def check_example(problem, *arguments, **options):
    """Checks one case, for tests that are about building and running."""
    example = gridwalk("gen", problem, "--seed", 3).stdout
    return check(problem, "--input", "-", "--no-shrink", "--no-sanitizer", *arguments,
                 stdin=example, **options)


def ids(entries):
    return [entry["id"] for entry in entries]
