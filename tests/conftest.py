import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.repos import Repo
from workbench.running.agents.registry import agent_names

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def path_without_agents(tmp_path_factory):
    """PATH without the machine's own agents. Those that `.ci/agents` installed stay."""
    names, folders = set(agent_names()), []
    ours = os.environ.get("WORKBENCH_TEST_AGENTS")
    for folder in map(Path, os.get_exec_path()):
        if any(os.path.exists(folder / name) for name in names) and not (
            ours and folder.is_relative_to(ours)
        ):
            programs, folder = folder.iterdir(), tmp_path_factory.mktemp("bin")
            for program in programs:
                if program.name not in names:
                    (folder / program.name).symlink_to(program)
        folders.append(str(folder))
    return os.pathsep.join(folders)


@pytest.fixture(autouse=True)
def isolated_user(tmp_path_factory, monkeypatch, path_without_agents):
    """No test sees the home, cache, settings, git identity, agents or SSH agent of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("PATH", path_without_agents)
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
