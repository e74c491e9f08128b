import pytest
from support import BUILD


@pytest.fixture(autouse=True)
def own_surroundings(monkeypatch, tmp_path):
    for name in ("LC_ALL", "LC_MESSAGES", "NO_COLOR", "CC", "CXX"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C")
    # One cache for all the files, so that no program and no host is compiled twice.
    monkeypatch.setenv("XDG_CACHE_HOME", str(BUILD / "test-cache"))
    monkeypatch.chdir(tmp_path)
