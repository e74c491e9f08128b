"""A build for another system reads Korean files and runs learners' programs."""

from support import check, ids, program


def test_mistake_is_named_in_a_source_saved_as_cp949(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = program("dice", "main.py", ("n, m, x, y, k =", "세로 = 0\nn, m, y, x, k ="),
                     encoding="cp949")
    assert ids(check("dice", source)["mistakes"]) == ["start-swapped"]
