"""A build for another system writes what this system's own does, byte for byte."""

from pathlib import Path

import pytest
from support import GRIDWALK, PROBLEMS, ROOT, gridwalk


def written_by(program, problem, folder):
    for arguments in (["cases", problem, folder, "--seed", 7, "--random", 10],
                      ["show", problem, "--example", "-o", folder / "example.html"]):
        result = gridwalk(*arguments, "--lang", "ko", program=program)
        assert result.returncode == 0, result.stderr
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize("problem", PROBLEMS)
def test_same_suite_answers_and_pictures(problem, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ours = written_by(ROOT / "build/release/gridwalk", problem, Path("ours"))
    theirs = written_by(GRIDWALK, problem, Path("theirs"))
    assert ours.keys() == theirs.keys()
    assert [name for name in ours if ours[name] != theirs[name]] == []
