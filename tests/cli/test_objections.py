"""Files that the judge would refuse are judged all the same, and the result says so first."""

from pathlib import Path

import pytest
from support import check, check_example, gridwalk, ids, program

JAVA_MAIN = "public static void main(String[] args) {"
READ = "readFileSync('/dev/stdin')"
LOG = "console.log(out"
DEEP = "static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }"


def notes_of(report):
    """Their ids, with a ! where the judge objects."""
    return [note["id"] + "!" * note["judge_objects"] for note in report["notes"]]


def before(old, new):
    return old, new + old


@pytest.mark.parametrize("problem, name, changes, notes", [
    # Versions
    ("pipes", "main.cpp", [("int N,", "int size, N,"), before("int T,", "size = 0; ")], []),
    ("dice", "main.cpp", [("int top,", "int size, top,"), before("int n,", "size = 0; ")],
     ["cpp-version"]),
    ("dice", "main.cpp", [before("int n,", 'string().starts_with("a"); ')], ["cpp-version"]),
    ("pipes", "main.cpp", [before("int T,", "string_view unused; ")], ["cpp-version!"]),
    ("pipes", "Solution.java", [("Scanner sc", "var sc")], ["java-version!"]),
    ("dice", "Main.java", [("Scanner sc", "var sc")], []),
    ("dice", "Main.java", [before("Scanner sc", "int z = switch (1) { default -> 1; }; ")],
     ["java-version"]),
    ("dice", "Main.java", [before("Scanner sc", "int _ = 0; ")], ["java-version"]),
    ("dice", "Main.java", [before("Scanner sc", "record P(int a) {} ")], ["java-version!"]),
    ("pipes", "main.py", [before("from", "import os, sys\nfrom sys import stdin\n")],
     ["python-import!"]),
    ("pipes", "main.py", [before("from", "# import sys\n'import sys'\n")], []),
    ("pipes", "main.py", [("while q:", "while (size := len(q)):")], ["python-version!"]),
    ("dice", "main.py", [before("moves =", "(size := 1)\n")], []),
    ("dice", "main.js", [("const lines = require('fs')", "import fs from 'fs';\nconst lines = fs")],
     ["node-module!"]),
    ("dice", "main.js", [("Array(6).fill(0)", "structuredClone(Array(6).fill(0))")],
     ["node-version!"]),
    ("dice", "main.js", [before(LOG, "out.findLast(Boolean); ")], ["node-version!"]),
    ("dice", "main.js", [before(LOG, "require('readline/promises'); ")], ["node-version!"]),
    ("dice", "main.js", [before(LOG, "Array.prototype.toSorted ??= () => 0; out.toSorted(); ")],
     []),
    ("dice", "main.c", [before("int map", "#define scanf_s scanf\n"), ("scanf(", "scanf_s(")], []),
    # Files
    ("dice", "main.js", [(READ, "readFileSync(process.platform == 'linux' ? 0 : 'in.txt')")], []),
    ("dice", "main.js", [(READ, "readFileSync('./dev/stdin')")], []),
    ("dice", "main.js",
     [(READ, "readFileSync(process.platform == 'linux' ? 'in.txt' : '/dev/stdin')")],
     ["input-file!"]),
    ("dice", "main.c",
     [before("int n,", '\n#define L\n#ifdef L\nfreopen("in.txt", "r", stdin);\n#endif\n')],
     ["input-file!"]),
    ("dice", "main.c",
     [before("int n,", 'if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin); ')], []),
    ("dice", "main.c", [before("int n,", 'freopen("out.txt", "w", stdout); ')], ["input-file!"]),
    ("dice", "main.py",
     [before("input =", "try: sys.stdin = open('in.txt')\nexcept OSError: pass\n")], []),
    ("dice", "main.py", [before("input =", "def unused(): sys.stdin = open('in.txt')\n")], []),
    ("dice", "Main.java",
     [(JAVA_MAIN, JAVA_MAIN[:-1] + 'throws Exception { if (System.getProperty("ONLINE_JUDGE") =='
       ' null) System.setIn(new java.io.FileInputStream("in.txt"));')], []),
    ("pipes", "main.cpp",
     [before("int T,", '\n#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif\n')],
     ["assumed-symbol"]),
    ("dice", "main.cpp",
     [before("#include", "#include <fstream>\n"),
      before("int n,", 'ifstream cin("input"); ofstream cout("output.txt"); ')], ["input-file!"]),
    ("dice", "main.cpp",
     [before("#include", "#include <fstream>\n"), before("int n,", 'ofstream log("output.txt"); ')],
     []),
    ("dice", "Main.java",
     [(JAVA_MAIN, JAVA_MAIN[:-1] + "throws Exception {"),
      ("(System.in)", '(java.nio.file.Paths.get("src", "input.txt"))')], ["input-file!"]),
    ("dice", "Main.java", [("(System.in)", '(Main.class.getResourceAsStream("input.txt"))')],
     ["input-file!"]),
    # Classes
    ("dice", "Main.java", [("public class Main", "public class Main extends Base {}\nclass Base")],
     []),
    ("pipes", "Solution.java", [before("import", "import sun.misc.Unsafe; ")], []),
    ("dice", "Main.java", [before("public class", "class Solution { void main() {} }\n")], []),
    ("dice", "Main.java", [("public class", "public class Spare {}\nclass")], ["java-class-name!"]),
    # Lines and stack
    ("dice", "main.py", [("print(top)", "print(top, end=' ')")], ["line-layout!"]),
    ("dice", "main.py", [("print(top)", "print(top, '')\nprint('\\n')")], []),
    ("pipes", "main.py", [("{count}')", "{count}'.replace(' ', '\\n'))")], ["line-layout"]),
    ("pipes", "main.cpp", [before("int T,", "volatile int big[500000]; big[0] = 0; ")],
     ["stack-limit!"]),
    ("dice", "main.cpp", [before("int n,", "volatile int big[500000]; big[0] = 0; ")], []),
    ("pipes", "Solution.java", [before("static int[] dx", DEEP), before("int T", "deep(200000); ")],
     ["stack-limit!"]),
])
def test_answers_are_right_and_the_notes_say_what_the_judge_would(problem, name, changes, notes):
    report = check_example(problem, program(problem, name, *changes))
    assert (report["verdict"], notes_of(report)) == ("AC", notes)


@pytest.mark.parametrize("code, what", [
    ("print(f'{U=}', file=open('/dev/null', 'w'))", "f'{x=}'"),
    ("def f(a):\n    return *a, 1", "return *a, b"),
    ("def f(a: list[int]): pass", "list[...]"),
    ("from functools import cache", "functools.cache"),
    ("import math; math.comb(2, 1)", "math.comb"),
    ("match 1:\n    case _: pass", "match"),
    ("import functools\n@functools.lru_cache\ndef f(): pass", "@lru_cache"),
    ("def f(a: int | None): pass", "int | None"),
    ("class A:\n    a: list[int]", "list[...]"),
    ("from math import *\nprod([])", "math.prod"),
    ("for z in *U, *D: pass", "for x in"),
    ("def f(a): yield (1), *a", "yield *a"),
    ("from math import *\ndist = 1; dist + 1", None),
    ("import functools\n@functools.lru_cache(None)\ndef f(): pass", None),
    ("def f(a, /): pass", "ositional-only"),
    ("def f(a):\n    b: list[int] = []\n    return (*a, 1)", None),
    ("try:\n    from math import comb\nexcept ImportError:\n    pass", None),
    ("f'#1 = {U}, {U == D}'", None),
])
def test_what_python_3_7_lacks(code, what):
    source = program("pipes", "main.py", before("pipe =", code + "\n"))
    notes = check_example("pipes", source)["notes"]
    assert [what in note["text"] for note in notes] == ([True] if what else [])


def test_first_line_has_the_objection_and_its_mending():
    right = program("pipes", "main.py", before("from", "import sys\n"))
    result = gridwalk("check", "pipes", right, "--random", 0)
    assert result.returncode == 0 and result.stdout.splitlines()[0] == (
        "main.py: the answers are right, but SWEA refuses `import sys` on line 1: "
        "remove it, and read with input() (AC)")
    korean = gridwalk("check", "pipes", right, "--random", 0, "--lang", "ko").stdout
    assert korean.startswith("main.py: 답은 맞지만, SWEA에서는 1행의 `import sys`")

    wrong = program("pipes", "main.py", before("from", "import sys\n"), ("count = 1", "count = 0"))
    first = gridwalk("check", "pipes", wrong).stdout.splitlines()[0]
    assert "(WA)" in first and "SWEA refuses `import sys`" in first


def test_files_of_this_machine_are_neither_read_nor_written(tmp_path):
    Path("in.txt").write_text(gridwalk("gen", "dice", "--seed", 3).stdout)
    Path("out").write_text("mine")
    source = program("dice", "main.py", before(
        "input =", f"sys.stdin = open('{tmp_path}/in.txt')\n"
                   f"sys.stdout = open('{tmp_path}/out', 'w')\n"))
    report = check("dice", source, "--random", 0)
    assert (report["verdict"], notes_of(report)) == ("AC", ["input-file!"])
    assert Path("out").read_text() == "mine"


def test_learners_own_copy_of_the_example_does_not_pass_for_standard_input(tmp_path):
    info = gridwalk("info", "dice").stdout
    Path("in.txt").write_text(info.split("Example input\n")[1].split("Example output")[0])
    source = program("dice", "main.py",
                     before("input =", f"sys.stdin = open('{tmp_path}/' + 'in.txt')\n"))
    report = check("dice", source, "--random", 0)
    assert (report["verdict"], notes_of(report)) == ("AC", ["input-file!"])


def test_wrong_program_is_judged_on_the_branch_that_the_judge_takes():
    source = program("dice", "main.py", ("n, m, x, y, k =", "n, m, y, x, k ="), before(
        "input =", "import os\nif os.path.exists('input.txt'):\n"
                   "    sys.stdin = open('input.txt'); print('local')\n"), ("(top)", "(bottom)"))
    report = check("dice", source, "--no-shrink")
    assert (report["verdict"], report["notes"]) == ("WA", [])
    assert "local" not in report["counterexample"]["actual"]


def test_wrong_program_that_needs_its_file_gets_both():
    source = program("dice", "main.c", before("int n,", 'freopen("in.txt", "r", stdin); '),
                     ("dice[1]);", "dice[1] + 1);"))
    report = check("dice", source, "--no-shrink", "--no-sanitizer")
    assert (report["verdict"], notes_of(report)) == ("WA", ["input-file!"])


def test_java_is_refused_for_what_the_judges_newest_release_refuses():
    switch = before("Scanner sc", "int z = switch (1) { default -> 1; };\n")
    source = program("dice", "Main.java", switch, before("int k", "record P(int a) {}"))
    assert "cannot compile line 15" in check_example("dice", source)["notes"][0]["text"]
    source = program("dice", "Main.java", switch, ("r = nr", "r = typo"))
    assert "typo" in check_example("dice", source)["compile_error"]
    report = check_example("dice", program("dice", "Main.java"), "--javac", "javac -source 8")
    assert (report["verdict"], report["notes"]) == ("AC", [])


def test_class_that_the_judge_runs_is_the_one_judged():
    source = program("dice", "Main.java", (
        "public class Main", "public class Main { " + JAVA_MAIN + " } }\nclass Solution"))
    assert check_example("dice", source)["verdict"] == "WA"


def test_endless_recursion_is_not_put_down_to_the_judges_stack():
    source = program("pipes", "Solution.java", before("static int[] dx", DEEP),
                     before("int T", "deep(-1); "))
    report = check_example("pipes", source)
    assert (report["verdict"], ids(report["notes"])) == ("RTE", ["recursion-limit"])
    assert not report["notes"][0]["judge_objects"]


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
@pytest.mark.parametrize("code, hint, part", [
    ("#include <ctime>\nint time[9]; int main() {}", "name-clash", "`time`"),
    ("#include <cmath>\nint x1, y1; int main() {}", "name-clash", "`y1`"),
    ("#include <cstring>\nint index; int main() {}", "name-clash", "`index`"),
    ("#include <algorithm>\nusing namespace std; int count; int main() { count++; }",
     "name-clash", "`count`"),
    ("void main() {}", "void-main", "int main"),
    ("int a[9]; int main() { memset(a, 0, 9); }", "missing-include", "<cstring>"),
    ("int main() { return numeric_limits<int>::max(); }", "missing-include", "<limits>"),
    ('#include "stdafx.h"', "windows-header", "#include"),
    ("int main() { int far[] = {1e9}; }", "narrowing", "1000000000"),
    ("int twice; void twice() {} int main() { return unknown; }", None, None),
])
def test_usual_compile_errors_get_a_line_of_advice(compiler, code, hint, part):
    Path("a.cpp").write_text(code)
    report = check_example("pipes", "a.cpp", "--cxx", compiler)
    assert (report["verdict"], ids(report["notes"])) == ("CE", [hint] if hint else [])
    assert hint is None or part in report["notes"][0]["text"]


def test_warnings_do_not_bury_the_error():
    Path("a.cpp").write_text("int f() {}\nint main() { return g(); }")
    message = check_example("pipes", "a.cpp")["compile_error"]
    assert "a.cpp:2:" in message and "a.cpp:1:" not in message


def test_void_main_in_c_explains_the_exit_code():
    source = program("dice", "main.c", ("int main", "void main"), ("return 0;", 'printf(" ");'))
    report = check_example("dice", source)
    assert (report["verdict"], notes_of(report)) == ("RTE", ["void-main!"])
