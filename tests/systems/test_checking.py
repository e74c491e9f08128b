"""A build for another system reads Korean files and runs learners' programs."""

import pytest
from support import BUILD, check, ids, program

NO_CODECS = pytest.mark.skipif(BUILD.name == "arm64", reason="the cross libc has no iconv data")


@pytest.mark.parametrize("encoding", ["utf-8", pytest.param("cp949", marks=NO_CODECS)])
def test_mistake_is_named_in_a_korean_source(encoding, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = program("dice", "main.py", ("n, m, x, y, k =", "세로 = 0\nn, m, y, x, k ="),
                     encoding=encoding)
    assert ids(check("dice", source)["mistakes"]) == ["start-swapped"]
