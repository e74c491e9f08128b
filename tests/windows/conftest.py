import os

import pytest

# Without it, `wine` would use the developer's own Windows.
if "WINEPREFIX" not in os.environ:
    raise pytest.UsageError("run these with `scripts/test windows`")


@pytest.fixture(autouse=True)
def own_surroundings(monkeypatch, tmp_path):
    for name in ("LC_MESSAGES", "NO_COLOR", "CC", "CXX", "JAVA_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C")
    folder = tmp_path / "내 풀이"
    folder.mkdir()
    monkeypatch.chdir(folder)
