import pytest
from hypothesis import HealthCheck, settings

from tests.support.repos import Repo

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated_user(tmp_path_factory, monkeypatch):
    """No test sees the cache, settings, git identity or SSH agent of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    for kind in ("CACHE", "STATE", "CONFIG"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(home / kind.lower()))
    (home / "gitconfig").write_text("[user]\nname = Test Author\nemail = author@example.org\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(home / "gitconfig"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("WORKBENCH_TRACEBACK", "1")
    for name in ("SSH_AUTH_SOCK", "NO_COLOR", "TMUX"):
        monkeypatch.delenv(name, raising=False)
    return home


@pytest.fixture
def repo(tmp_path):
    return Repo.create(tmp_path / "library")
