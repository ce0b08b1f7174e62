import pytest

from tests.harness import Prae


@pytest.fixture(autouse=True)
def prae(tmp_path, monkeypatch):
    """Every test has an empty home, and none can reach the real one."""
    for name in ("PRAE_CHARACTER", "NO_COLOR", "VISUAL", "EDITOR", "PYTHONUNBUFFERED"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("PRAE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PRAE_DEBUG", "1")
    monkeypatch.setenv("COLUMNS", "80")
    return Prae(tmp_path / "home")
