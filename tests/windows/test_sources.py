"""Sources run as they do on Linux, by the tools that Windows has."""

import shutil
from pathlib import Path

import pytest
from support import as_json, check, check_example, gridwalk, ids, program
from wine import HOME, KOREAN, TOOLS, gridwalk_with, windows_path

# Under Wine, time is taken on the clock.
PATIENTLY = ("--time-limit", 30)
ONE_CASE = ("check", "dice", "--json", "--no-sanitizer", "--input", "-", *PATIENTLY)
CASE = "1 2 0 0 1\n0 7\n1\n"
OLD_MINGW = windows_path(TOOLS / "Library/mingw-w64/bin")
JAVA_MAIN = "public static void main(String[] args) {"


@pytest.mark.parametrize("name, to, encoding, changes, notes", [
    ("Main.java", "BOJ 14499 [주사위].java", "cp949",
     [("import", "package 백준.삼성; import"), ("class Main", "class 주사위_굴리기"),
      (JAVA_MAIN, JAVA_MAIN.replace("{", "throws Exception {")
       + ' System.setIn(new java.io.FileInputStream("res/input.txt"));')],
     ["input-file", "java-package", "java-class-name"]),
    ("main.c", "a & b.c", "utf-8-sig",
     [("int n,", 'freopen("input.txt", "r", stdin); int n,'),
      ("    return 0;", 'system("pause"); return 0;')], ["input-file", "system-call"]),
    ("main.py", "풀이.py", "utf-8", [("sys.stdin.readline", "open('/dev/stdin').readline")], []),
    ("main.py", "deep.py", "utf-8",
     [("for cmd in", "sys.setrecursionlimit(10**6)\n"
       "def walk(left): return left and sum(map(walk, [left - 1]))\nwalk(700)\n"
       "def down(left): return left and down(left - 1)\ndown(10**5)\nfor cmd in")], []),
    ("main.js", "풀이.js", "utf-8", [], []),
])
def test_habits(name, to, encoding, changes, notes):
    source = Path(program("dice", name, *changes, to=to, encoding=encoding))
    source.write_bytes(source.read_bytes().replace(b"\n", b"\r\n"))
    report = check_example("dice", source, *PATIENTLY, env=KOREAN)
    assert (report["verdict"], ids(report["notes"])) == ("AC", notes)


def test_long_has_the_judges_width_and_a_missing_sanitizer_is_said_once():
    source = program("dice", "main.c",
                     ("    return 0;", "long big = 1L << 40; return big >> 40 != 1;"))
    report = check("dice", source, "--input", "-", stdin=CASE)
    assert (report["verdict"], ids(report["notes"])) == ("AC", ["no-sanitizer"])
    assert list((HOME / "AppData/Local/gridwalk/builds").iterdir())


def test_compiler_that_is_older_than_the_judges_gives_no_verdict():
    source = program("dice", "main.cpp", ("int main", "auto [a, b] = pair(1, 2);\nint main"))
    assert as_json(gridwalk(*ONE_CASE, source, stdin=CASE))["verdict"] == "AC"
    result = gridwalk(*ONE_CASE, source, "--cxx", OLD_MINGW + "\\g++.exe", stdin=CASE)
    assert result.returncode == 3 and "too old for C++17" in result.stderr


def test_real_mingw_builds_deep_recursion():
    down = "int down(int n) { volatile int a[20] = {n}; return n ? down(n - 1) + a[1] : 0; }\n"
    source = program("dice", "main.c", ("int main", down + "int main"),
                     ("    return 0;", "return down(300000);"), to="깊은 재귀.c")
    assert check_example("dice", source, "--cc", OLD_MINGW + "\\gcc.exe")["verdict"] == "AC"


@pytest.mark.parametrize("name, change", [
    ("main.py", ("print(top)", "print(top // 0)")),
    ("Main.java", ("System.out.print(sb);", "System.out.print(n / (n - n));")),
])
def test_crash_is_quoted_under_the_learners_name_in_a_korean_temporary_folder(name, change):
    Path("임시 폴더").mkdir()
    temporary = windows_path("임시 폴더")
    result = gridwalk_with({"TMP": temporary, "TEMP": temporary}, "check", "dice", "--input", "-",
                           "--no-shrink", program("dice", name, change), stdin=CASE)
    assert result.returncode == 1 and f"{name}:" in result.stdout
    assert "gridwalk-" not in result.stdout and not list(Path("임시 폴더").iterdir())


def linked(path, to):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).symlink_to(to)


def stub(path):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text("not a program")


def test_jdk_is_found_by_java_home_or_as_the_newest_of_intellij():
    linked("me/.jdks/corretto-17.0.9", TOOLS / "Library/lib/jvm")
    stub("me/.jdks/corretto-1.8.0_392/bin/javac.exe")
    for name, folder in (("USERPROFILE", "me"), ("JAVA_HOME", "me/.jdks/corretto-17.0.9")):
        result = gridwalk_with({"PATH": "", name: windows_path(folder)}, *ONE_CASE,
                               program("dice", "Main.java"), stdin=CASE, env=KOREAN)
        assert as_json(result)["verdict"] == "AC"


def test_python_launcher_is_taken_and_the_stores_stub_is_not():
    stub("Microsoft/WindowsApps/python.exe")
    stub("Microsoft/WindowsApps/python3.exe")
    Path("launcher").mkdir()
    shutil.copy(TOOLS / "Lib/venv/scripts/nt/python.exe", "launcher/py.exe")
    Path("launcher/pyvenv.cfg").write_text(f"home = {windows_path(TOOLS)}\n")
    path = ";".join(map(windows_path, ["Microsoft/WindowsApps", "launcher"]))
    result = gridwalk_with({"PATH": path}, *ONE_CASE, program("dice", "main.py"), stdin=CASE)
    assert as_json(result)["verdict"] == "AC"


def test_without_mingw_it_says_what_to_do_in_visual_studio():
    result = gridwalk_with({"PATH": ""}, *ONE_CASE, program("dice", "main.cpp"), stdin=CASE)
    assert result.returncode == 3
    assert "winget install" in result.stderr and "Visual Studio" in result.stderr


@pytest.mark.parametrize("name, prints_its_process", [
    ("main.py", ("import sys", "import sys, os\n"
                 "with open(os.environ['LOG'], 'a') as log: print(os.getpid(), file=log)")),
    ("Main.java", (JAVA_MAIN, JAVA_MAIN.replace("{", "throws Exception {")
                   + ' try (java.io.Writer log = new java.io.FileWriter(System.getenv("LOG"),'
                   ' true)) { log.write(System.in.getClass() + "\\n"); }')),
])
def test_most_cases_share_a_runtime(name, prints_its_process, tmp_path):
    log = tmp_path / "log"
    report = check("dice", program("dice", name, prints_its_process), "--random", 60, "--jobs", 1,
                   *PATIENTLY, env={"LOG": windows_path(log)})
    runs = log.read_text().splitlines()
    assert report["verdict"] == "AC" and max(map(runs.count, runs)) > 60
