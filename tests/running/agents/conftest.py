import os
import shutil

import pytest

from workbench.running.agents.registry import BUILT_IN
from workbench.running.bubblewrap import NoSandbox, find_bubblewrap
from workbench.running.sandbox import Sandbox


@pytest.fixture
def user(tmp_path, monkeypatch):
    """A made-up home, and none of the variables of whoever runs the tests."""
    for name in [name for name in os.environ if name not in ("PATH", "PYTEST_CURRENT_TEST")]:
        monkeypatch.delenv(name)
    home = tmp_path / "user"
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    return home


@pytest.fixture
def programs(user, tmp_path, monkeypatch):
    """The only folder on PATH. No real agent is in it."""
    folder = tmp_path / "bin"
    folder.mkdir()
    if bubblewrap := shutil.which("bwrap"):
        (folder / "bwrap").symlink_to(bubblewrap)
    monkeypatch.setenv("PATH", str(folder))
    assert not any(map(shutil.which, BUILT_IN))
    return folder


@pytest.fixture
def sandbox(programs):
    try:
        return Sandbox(find_bubblewrap(), network=False)
    except NoSandbox as error:
        pytest.skip(error.cause)
