"""Warm runs are quicker, and never pass what an ordinary process fails."""

from pathlib import Path

import pytest
from support import check, gridwalk, ids, program

PRINT = "System.out.print(sb);"
LOG = "console.log(out.join('\\n'));"
# The first is never warm. The habits below show where N is 2.
CASES = ["1 2 0 0 1\n0 7\n1\n", "1 2 0 0 2\n0 7\n1 2\n", "2 2 0 0 3\n0 7\n1 2\n1 4 2\n",
         "3 1 0 0 5\n0\n1\n2\n4 4 3 3 4\n"]


@pytest.mark.parametrize("name, change, verdict", [
    ("Main.java", (PRINT, PRINT + " System.exit(0);"), "AC"),
    ("Main.java", (PRINT, "new Thread(() -> System.out.print(sb)).start();"), "AC"),
    ("Main.java", ("(System.in)", "(new java.io.FileInputStream(java.io.FileDescriptor.in))"),
     "AC"),
    ("Main.java", (PRINT, PRINT + " System.out.close(); sc.close();"), "AC"),
    ("Main.java", (PRINT, "var w = new java.io.PrintWriter(System.out); w.print(sb);"
                   " if (n != 2) w.flush();"), "WA"),
    ("Main.java", (PRINT, PRINT + " System.exit(n == 2 ? 1 : 0);"), "RTE"),
    ("Main.java", (PRINT, "try { if (n == 2) System.exit(0); } finally { " + PRINT + " }"), "WA"),
    ("Main.java", (PRINT, PRINT + " if (n == 2) new java.util.concurrent"
                   ".ScheduledThreadPoolExecutor(1).execute(() -> {});"), "TLE"),
    ("Main.java", (PRINT, "Thread t = new Thread(() -> { java.util.concurrent.locks.LockSupport"
                   ".parkNanos(n == 2 ? 300000000 : 0); " + PRINT + " });"
                   " t.setDaemon(n == 2); t.start();"), "WA"),
    ("main.js", (LOG, "globalThis.seen = (globalThis.seen ?? 0) + 1; if (seen == 1) " + LOG), "AC"),
    ("main.js", (LOG, LOG + " process.exit();"), "AC"),
    ("main.js", (LOG, "try { if (n == 2) process.exit(); } finally { " + LOG + " }"), "WA"),
    ("main.js", (LOG, LOG + " if (n == 2) process.exitCode = 1;"), "RTE"),
    ("main.js", (LOG, LOG + " if (n == 2) Promise.reject(new Error());"), "RTE"),
    ("main.js", (LOG, LOG + " if (n == 2) setTimeout(() => console.log(1), 5);"), "WA"),
    ("main.js", (LOG, LOG + " if (n == 2) try { setInterval(() => {}, 99); } catch {}"), "TLE"),
    ("main.py", ("sys.stdin.readline", "open(0).readline"), "AC"),
    ("main.py", ("sys.stdin.readline",
                 "__import__('io').BytesIO(__import__('os').read(0, 1 << 20)).readline"), "AC"),
    ("main.py", ("import sys", "import sys; sys.stdout = open(1, 'w')"), "AC"),
    ("main.py", ("import sys", "import sys, math; assert not hasattr(math, 'x'); math.x = 1"),
     "AC"),
    ("main.py", ("print(top)", "print(top)\nsys.exit(n == 2)"), "RTE"),
    ("main.py", ("print(top)", "print(top)\nif n == 2: __import__('os')._exit(0)"), "WA"),
])
def test_warm_and_cold_agree(name, change, verdict):
    source = program("dice", name, change)
    for number, text in enumerate(CASES):
        Path(f"{number}.in").write_text(text)
        Path(f"{number}.out").write_text(gridwalk("solve", "dice", stdin=text).stdout)
    arguments = ["--cases", ".", "--no-shrink", "--time-limit", 0.6 if verdict == "TLE" else 5]
    warm = check(source, *arguments, "--jobs", 1)
    assert warm["verdict"] == verdict
    assert warm == check(source, *arguments, "--cold")


def test_what_the_judges_node_lacks_is_found_in_a_warm_run_too():
    source = program("dice", "main.js", (LOG, LOG + " if (n == 2) out.toSorted();"))
    report = check("dice", source, "--random", 0, "--jobs", 1)
    assert (report["verdict"], ids(report["notes"])) == ("AC", ["node-version"])


def test_warm_python_is_forked_and_cold_python_is_not(tmp_path):
    log = tmp_path / "parents"
    source = program("dice", "main.py", ("import sys", "import sys, os\nprint(os.getpgrp() == "
                     "os.getpid(), file=open(os.environ['LOG'], 'a'))"))
    for options, leaders in (([], {"True", "False"}), (["--cold"], {"True"})):
        log.write_text("")
        check("dice", source, "--random", 0, *options, env={"LOG": str(log)})
        assert set(log.read_text().split()) == leaders


READLINE = """const lines = [];
require('readline').createInterface({input: process.stdin, output: process.stdout})
  .on('line', (line) => lines.push(line)).on('close', () => {
"""


@pytest.mark.parametrize("name, changes", [
    ("Main.java", [(PRINT, PRINT + " System.exit(0);")]),
    ("Main.java", [(PRINT, 'new Thread(null, () -> System.out.print(sb), "", 1 << 26).start();')]),
    ("main.js", []),
    ("main.js", [("const lines = require('fs')", "import fs from 'fs';\nconst lines = fs")]),
    ("main.js", [("const lines = ", READLINE + "// "), (LOG, LOG + " process.exit(); });")]),
])
def test_usual_habits_share_a_runtime(name, changes, tmp_path):
    tool = "java" if name == "Main.java" else "node"
    Path("counted").write_text(f'#!/bin/sh\necho >> {tmp_path}/starts\nexec {tool} "$@"\n')
    Path("counted").chmod(0o755)
    report = check("dice", program("dice", name, *changes), "--random", 100,
                   f"--{tool}", tmp_path / "counted", "--jobs", 1)
    assert report["verdict"] == "AC" and report["cases"] > 100
    assert len(Path("starts").read_text()) < 15
