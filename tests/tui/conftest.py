import pytest


@pytest.fixture(autouse=True)
def capable_terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in ("COLORTERM", "TERM_PROGRAM", "VISUAL", "EDITOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def configure(isolated_user):
    """Write one of the user's own files."""

    def write(name, content):
        path = isolated_user / "config/skill-workbench" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content)

    return write
