"""Programs that misbehave get their verdict, and leave nothing behind."""

import os
import signal
import subprocess
import time
from pathlib import Path

import pytest
from support import GRIDWALK, check_example, gridwalk, program

SOLVE = f"'{GRIDWALK}' solve dice"


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    folder = tmp_path / "scratch"
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setenv("MARK", str(tmp_path))
    yield folder
    assert leftovers(folder) == []


def leftovers(scratch):
    """Scratch files, and processes that inherited this test's mark."""
    found = os.listdir(scratch)
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if f"MARK={scratch.parent}\0".encode() in (process / "environ").read_bytes():
                found.append((process / "cmdline").read_bytes())
        except OSError:
            pass
    return found


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize("script, verdict", [
    ("while :; do :; done", "TLE"),
    ("(while :; do :; done) & wait", "TLE"),
    ("sleep 1000", "TLE"),
    ("yes", "OLE"),
    ("exec /usr/bin/python3 -c 'a = [bytearray(b\"x\") * 10**6 for _ in range(200)]'", "MLE"),
    ("kill -SEGV $$", "RTE"),
    (f"{SOLVE}; exit 1", "RTE"),
    ("exec <&-; echo unread", "WA"),
    (f"{SOLVE}; sleep 1000 &", "AC"),
    (f"{SOLVE}; setsid sh -c 'setsid sleep 1000 & sleep 1000' & sleep 0.1", "AC"),
    (f"head -c 20000000 /dev/zero >&2; {SOLVE}", "AC"),
    (f"sleep 1; {SOLVE}", "AC"),
    (f"mkdir -p a/b; chmod 0 a; {SOLVE}", "AC"),
])
def test_verdict(script, verdict):
    seconds = 0.6 if verdict in ("TLE", "AC") else 10
    report = check_example("dice", "--time-limit", seconds, "--memory-limit", 150,
                           "--", "sh", "-c", script)
    assert report["verdict"] == verdict


@pytest.mark.parametrize("name, text, verdict", [
    ("deep.c", "int f(int n) { volatile char a[100]; a[0] = 1; return n ? f(n - 1) + a[0] : 0; }"
     ' int main() { printf("%d", f(500000)); }', "WA"),
    ("Main.java", "public class Main { public static void main(String[] a) { var l = new"
     " java.util.ArrayList<long[]>(); for (;;) l.add(new long[1 << 20]); } }", "MLE"),
    ("loop.py", "while True: print('x' * 999)", "OLE"),
])
def test_verdict_of_a_source(name, text, verdict):
    Path(name).write_text("#include <stdio.h>\n" * name.endswith(".c") + text)
    assert check_example("dice", name, "--memory-limit", 200)["verdict"] == verdict


def test_each_case_finds_an_empty_folder():
    result = gridwalk("check", "dice", "--random", 0, "--", "sh", "-c", f"mkdir once && {SOLVE}")
    assert result.returncode == 0


def test_output_stays_text():
    script = r"printf '\033[2J\377\302\233</script>\n'; printf '\033]0;x\007\377' >&2"
    actual = check_example("dice", "--", "sh", "-c", script)["counterexample"]["actual"]
    assert actual == "\x1b[2J\ufffd\x9b</script>\n"
    for options in ([], ["--json"]):
        result = gridwalk("check", "dice", "--no-shrink", *options, "--", "sh", "-c", script)
        assert not set(result.stdout + result.stderr) & set("\x1b\x07\x9b")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_nothing_outlives_a_signal(stop, scratch):
    run = subprocess.Popen([GRIDWALK, "check", "dice", "--time-limit", "100", "--", "sh", "-c",
                            "sleep 1000 & (setsid sh -c 'sleep 1000 & touch $MARK/started' &);"
                            " wait"])
    wait_until(Path("started").exists)
    run.send_signal(stop)
    assert run.wait() == -stop
    if stop == signal.SIGKILL:
        wait_until(lambda: not leftovers(scratch))


def state_of(process):
    return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[0]


@pytest.mark.parametrize("stop", [signal.SIGTSTP, signal.SIGSTOP])
def test_program_is_suspended_and_resumed_with_gridwalk(stop):
    script = ("setsid sh -c 'echo $$ > $MARK/escaped; sleep 1000' & echo $$ > $MARK/leader;"
              f" until [ -e $MARK/go ]; do sleep 0.02; done; {SOLVE}")
    Path("in.txt").write_text(gridwalk("gen", "dice").stdout)
    # A group of its own, or the system would take it for an orphan and ignore Ctrl-Z.
    run = subprocess.Popen([GRIDWALK, "check", "dice", "--input", "in.txt", "--time-limit", "100",
                            "--", "sh", "-c", script], preexec_fn=os.setpgrp)
    files = [Path("leader"), Path("escaped")]
    wait_until(lambda: all(file.exists() and file.read_text() for file in files))
    run.send_signal(stop)
    wait_until(lambda: all(state_of(int(file.read_text())) in "TD" for file in files))
    Path("go").touch()
    run.send_signal(signal.SIGCONT)
    assert run.wait() == 0


def test_system_backs_the_limits():
    Path("a.py").write_text("from resource import *\n"
                            "print(getrlimit(RLIMIT_CPU)[0], getrlimit(RLIMIT_DATA)[0] >> 20)")
    report = check_example("dice", "a.py", "--time-limit", 1, "--memory-limit", 100)
    assert report["counterexample"]["actual"].split() == ["3", str(200 + 3072)]


def test_program_with_a_sanitizer_of_its_own_is_not_starved():
    source = program("dice", "main.c")
    assert check_example("dice", source, "--cc", "gcc -fsanitize=address")["verdict"] == "AC"
    subprocess.run(["gcc", "-fsanitize=address", source], check=True)
    assert check_example("dice", "--", "./a.out")["verdict"] == "AC"
