import pytest

from tests.running.agents.stand_in import STAND_IN, install
from workbench.model.errors import WorkbenchError
from workbench.running.agents.readiness import readiness
from workbench.running.agents.registry import BUILT_IN, agent_names, find_agent


@pytest.fixture(autouse=True)
def plugins(tmp_path, monkeypatch):
    package = tmp_path / "site/extra-1.0.dist-info"
    package.mkdir(parents=True)
    (package / "METADATA").write_text("Name: extra\nVersion: 1.0\n")
    (package / "entry_points.txt").write_text(
        "[workbench.agents]\n"
        "standin = tests.running.agents.stand_in:STAND_IN\n"
        "claude = tests.running.agents.stand_in:STAND_IN\n"
        "broken = no_such_module:AGENT\n"
        "odd = json:loads\n"
    )
    monkeypatch.syspath_prepend(package.parent)


def test_a_package_adds_an_agent_but_replaces_none():
    assert agent_names() == [*BUILT_IN, "broken", "odd", "standin"]
    assert find_agent("standin") is STAND_IN
    assert find_agent("claude") is BUILT_IN["claude"]


@pytest.mark.parametrize(
    ("name", "message"),
    [("clod", "Choose from claude, codex"), ("broken", "no_such_module"), ("odd", "not a CodingAgent")],
)
def test_an_agent_that_cannot_be_had_is_explained(name, message):
    with pytest.raises(WorkbenchError, match=message):
        find_agent(name)


def test_readiness_names_what_is_lacking(programs, sandbox, monkeypatch):
    def states():
        return {each.name: (each.installed, each.ready, each.message) for each in readiness()}

    install(programs, "")
    (programs / "gemini").write_text("#!/bin/sh\necho Needs a newer Node >&2; exit 1")
    (programs / "gemini").chmod(0o755)
    found = states()
    assert found["sandbox"][:2] == (True, True)
    assert found["claude"] == (False, False, "claude is not on PATH")
    assert found["gemini"] == (True, False, "gemini does not start in a trial's folder: Needs a newer Node")
    assert found["standin"] == (True, False, "standin 3.1.4 has no key or login file")
    monkeypatch.setenv("STANDIN_KEY", "made-up")
    (programs / "bwrap").unlink()
    found = states()
    assert found["sandbox"][:2] == (False, False)
    assert found["standin"] == (True, True, "standin 3.1.4 will sign in with STANDIN_KEY")
