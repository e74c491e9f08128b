"""Source files as learners keep them, and the cache of their builds."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from support import GRIDWALK, check_example, gridwalk, ids, program

JAVA_MAIN = "public static void main(String[] args) {"
JAVA_THROWS = "public static void main(String[] args) throws Exception {"


@pytest.mark.parametrize("name, to, encoding, changes, notes", [
    ("Main.java", "BOJ 14499 #[주사위].java", "cp949",
     [("import", "package 백준.삼성; import"), ("class Main", "class 주사위_굴리기")],
     ["java-package", "java-class-name"]),
    ("Main.java", "Other.java", "utf-8-sig",
     [(JAVA_MAIN, JAVA_THROWS + ' System.setIn(new java.io.FileInputStream("res/input.txt"));')],
     ["input-file"]),
    ("main.c", "-a b.c", "utf-16",
     [("int n,", 'freopen("C:\\\\Users\\\\나\\\\input.txt", "r", stdin); int n,'),
      ("    return 0;", 'system("pause"); return 0;'), ("scanf(", "scanf_s("),
      ("int dice", "#include <stdlib.h>\nint\u00a0dice")],
     ["input-file", "system-call", "no-break-space", "scanf-s"]),
    ("main.cpp", "really-cpp.c", "utf-8", [], ["cpp-in-c"]),
    ("main.cpp", "guarded.cpp", "utf-8",
     [("int n,", '\n#ifndef ONLINE_JUDGE\nfreopen("a.txt", "r", stdin);\n#endif\nint n,')], []),
    ("main.py", "random.py", "cp949",
     [("import sys", "# coding: cp949\nimport sys, os, random  # 입력\n"
       "sys.stdin = open(os.path.dirname(__file__) + '/../탈주범검거.txt')")], ["input-file"]),
    ("main.js", "a.js", "utf-8", [("'/dev/stdin'", "__dirname + '/input.txt'")], ["input-file"]),
])
def test_habits_work_and_get_a_note(name, to, encoding, changes, notes):
    source = program("dice", name, *changes, to=to, encoding=encoding)
    before = Path(source).read_bytes()
    report = check_example("dice", "./" + source)
    assert (report["verdict"], ids(report["notes"])) == ("AC", notes)
    assert os.listdir() == [source] and Path(source).read_bytes() == before


@pytest.mark.parametrize("name, text, message", [
    ("내 풀이.cpp", "int main() {\n  memset(0, 0, 0);\n}", "내 풀이.cpp:2:"),
    ("x.java", "public class Y {\n  int a = ;\n}", "x.java:2:"),
    ("x.java", "class Solution { int solve() { return 1; } }", "no main method"),
    ("x.py", "\nprint(", 'File "x.py", line 2'),
    ("x.js", "\nlet = = 1", "x.js:2"),
])
def test_compile_error_is_shown_under_the_learners_name(name, text, message):
    Path(name).write_text(text)
    result = gridwalk("check", "dice", name, "--no-sanitizer")
    assert result.returncode == 1 and "(CE)" in result.stdout and message in result.stdout
    assert "gridwalk_source" not in result.stdout


def test_temporary_folder_with_a_space_is_kept_out_of_a_crash_report(tmp_path):
    Path("Hong Gildong").mkdir()
    source = program("dice", "main.py", ("print(top)", "print(top // 0)"))
    result = gridwalk("check", "dice", source, env={"TMPDIR": str(tmp_path / "Hong Gildong")})
    assert 'File "main.py"' in result.stdout and "Hong" not in result.stdout


def test_missing_compiler_is_exit_3_with_how_to_get_it():
    result = gridwalk("check", "dice", program("dice", "Main.java"), env={"PATH": "/nowhere"})
    assert result.returncode == 3 and "apt install default-jdk-headless" in result.stderr


def test_build_is_cached_shared_and_rebuilt_when_damaged(tmp_path):
    Path("cc").write_text(f'#!/bin/sh\n[ "$1" = --version ] || echo >> {tmp_path}/calls\n'
                          f'exec {shutil.which("gcc")} "$@"\n')
    Path("cc").chmod(0o755)
    env = {"CC": str(tmp_path / "cc"), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    source = program("dice", "main.c")

    def builds_after_check():
        assert check_example("dice", source, env=env)["verdict"] == "AC"
        return len(Path("calls").read_text())

    assert (builds_after_check(), builds_after_check()) == (1, 1)
    (entry,) = Path("cache").rglob("*.build")
    entry.write_bytes(entry.read_bytes()[:-100])
    assert (builds_after_check(), builds_after_check()) == (2, 2)

    entry.unlink()
    command = [GRIDWALK, "check", "dice", source, "--random", "0", "--no-sanitizer"]
    together = [subprocess.Popen(command, env={**os.environ, **env}) for _ in range(3)]
    assert [run.wait() for run in together] == [0, 0, 0]


def test_cache_notices_a_compiler_switched_behind_a_shim(tmp_path):
    Path("cc").write_text(f'#!/bin/sh\nexec $(cat {tmp_path}/choice) "$@"\n')
    Path("cc").chmod(0o755)
    source = program("dice", "main.cpp", ("int main", "#ifdef __clang__\n#error\n#endif\nint main"))
    for compiler, verdict in [("g++", "AC"), ("clang++", "CE")]:
        Path("choice").write_text(compiler)
        assert check_example("dice", source, "--cxx", tmp_path / "cc")["verdict"] == verdict
