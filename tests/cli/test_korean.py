"""Korean from the first word."""

import re

import pytest
from support import gridwalk

COMMANDS = ["solve", "validate", "check", "show", "gen", "cases", "list", "info", "manual"]
ENGLISH_PROSE = re.compile(r"(?<!-)\b(the|is|of|and|found|expected|error|note|Options|Usage)\b")


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)])
def test_help(command):
    text = gridwalk("--lang", "ko", *command, "--help").stdout
    assert "사용법" in text and not ENGLISH_PROSE.search(text)
    assert text == gridwalk(*command, "--help", env={"LANG": "ko_KR.UTF-8"}).stdout


@pytest.mark.parametrize("arguments, stdin, part", [
    ("", "", "명령을 주세요"),
    ("chek", "", "혹시 'check'인가요?"),
    ("solve", "", "PROBLEM 인자가 필요합니다"),
    ("solve dice a b", "", "알 수 없는 인자입니다: b"),
    ("solve dice none.txt", "", "none.txt를 열 수 없습니다: 그런 파일이나 폴더가 없습니다"),
    ("gen dice --seed", "", "--seed 옵션에는 값을"),
    ("gen dice --family 7", "", "'7' 유형은 없습니다"),
    ("check dice --jobs 0", "", "1~256 사이의 정수가 와야 하는데 '0'이 나왔습니다"),
    ("show dice --step 1 --steps 1..2", "", "--step과 --steps는 함께 쓸 수 없습니다"),
    ("solve dice", "2 2 0 0 1\n0\n1 1\n1\n", ":2:2: 오류: 1번째 행: 값 2개가 와야 하는데"),
    ("solve tornado", "4\n", "홀수가 와야 하는데 4가 나왔습니다"),
])
def test_errors(arguments, stdin, part):
    result = gridwalk("--lang=ko", *arguments.split(), stdin=stdin)
    assert result.returncode == 2 and part in result.stderr
    assert not ENGLISH_PROSE.search(result.stderr)


def test_validate_and_the_tables():
    result = gridwalk("validate", "dice", "--lang", "ko", stdin="1 2 0 0 1\n0 77\n1\n")
    assert result.stdout == "<stdin>:2:3: 제한: 1번째 행, 2개 중 2번째 칸: 값이 77인데, 문제의 제한은 0~9입니다\n"
    assert "코드트리: 시공의 돌풍" in gridwalk("--lang", "ko", "list").stdout
    assert "무작위" in gridwalk("--lang", "ko", "gen", "dice", "--list").stdout
