"""The real program in a real terminal, behind a real sshd."""

import os
import shlex
import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.keys import make_key, running_agent
from tests.support.remote import SSHD, SshdUnavailable, running_sshd, running_tmux, wait_for
from workbench.service.review.drafts import Drafts
from workbench.service.review.gate import run_gate

pytestmark = pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")

_PASSED_ON = ("XDG_", "GIT_CONFIG_", "PATH", "PYTHONPATH", "LC_ALL")


@pytest.fixture
def sockets():
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        yield Path(folder)


@pytest.fixture
def terminal(sockets):
    with running_tmux(sockets / "here") as tmux:
        yield tmux


@pytest.fixture
def connect(reviewed, terminal, tmp_path):
    """Run a command over a new connection. Only the forwarded agent can sign."""
    if not SSHD:
        pytest.skip("needs sshd")
    reviewed.repo.git("config", "--unset", "user.signingkey")
    with ExitStack() as stack:
        try:
            ssh, *login = stack.enter_context(running_sshd(tmp_path))
        except SshdUnavailable as reason:
            pytest.skip(str(reason))
        agent, _ = stack.enter_context(running_agent(reviewed.key()))
        forwarding = "env", f"SSH_AUTH_SOCK={agent}", ssh, "-t", "-A", *login
        yield lambda *command: terminal.open(*forwarding, shlex.join(command))


def workbench(reviewed, *settings, view=("--base", "main")):
    passed_on = [f"{name}={value}" for name, value in os.environ.items() if name.startswith(_PASSED_ON)]
    program = sys.executable, "-m", "workbench"
    return "env", *passed_on, *settings, *program, str(reviewed.repo.path), *view


def notes(reviewed):
    return [(entry.record.fields["note"], entry.signature) for entry in reviewed.desk().state.entries]


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def test_a_pull_request_is_taken_from_the_list_to_a_passing_gate(reviewed, terminal, connect, tmp_path):
    repo, origin = reviewed.repo, str(tmp_path / "origin.git")
    repo.git("clone", "-q", "--bare", ".", origin)
    repo.git("remote", "add", "origin", origin)
    repo.git("fetch", "-q", "origin")
    repo.git("switch", "-q", "main")
    repo.git("branch", "-q", "-D", "change")
    connect(*workbench(reviewed, view=()))
    for shown, typed in (
        ("ana (agent)", "7"),
        ("1 needs a person origin/change", "\r"),
        ("gate: 1 needs a person", "xRead the run\rNothing passes\rThe vendor left\r#4\r+30\r\r"),
        ("y sign", "y"),
        ("passes once the records are committed", "P"),
        ("y commit", "y"),
    ):
        terminal.shows(shown)
        terminal.type(typed)
    terminal.shows("git push origin change")
    terminal.shows("gate: passes")
    repo.git("push", "-q", "origin", "change")
    assert run_gate(reviewed.library, "origin/main", head="origin/change").exit_status == 0
    assert repo.git("status", "--porcelain", "--branch").split() == ["##", "main"]


def test_a_dropped_connection_loses_neither_the_draft_nor_the_place(reviewed, terminal, connect, tmp_path):
    pid_file = tmp_path / "pid"
    connect("sh", "-c", f"echo $$ > {shlex.quote(str(pid_file))}; exec {shlex.join(workbench(reviewed))}")
    terminal.shows("ana (agent)")
    terminal.type("aRead the run\rHalf a sen")
    terminal.shows("Half a sen")
    terminal.hang_up()
    wait_for(lambda: not is_running(int(pid_file.read_text())))

    connect(*workbench(reviewed))
    terminal.shows("gap 2/2")
    terminal.type("tence\r\r")
    terminal.shows("y sign")
    terminal.type("y")
    terminal.shows("Signed 2 records")
    assert notes(reviewed) == [("Read the run", "good"), ("Half a sentence", "good")]


def test_signing_finds_the_new_agent_after_tmux_is_attached_again(reviewed, terminal, connect, sockets):
    with running_tmux(sockets / "there") as there:
        connect(*there.command, "new-session", shlex.join(workbench(reviewed)))
        terminal.shows("ana (agent)")
        first_agent = Path(there.run("show-environment", "SSH_AUTH_SOCK").strip().partition("=")[2])
        assert first_agent.exists()
        terminal.type("XHides the failure")
        terminal.shows("Hides the failure")
        terminal.hang_up()
        wait_for(lambda: not first_agent.exists())

        connect(*there.command, "attach")
        terminal.shows("Hides the failure")
        terminal.press("Enter")
        terminal.shows("y sign")
        terminal.type("y")
        terminal.shows("The alert is rejected")
    assert notes(reviewed) == [("Hides the failure", "good")]


def test_a_passphrase_is_asked_for_outside_the_app_and_a_wrong_one_costs_nothing(reviewed, terminal):
    key = make_key(reviewed.keys, "ben", passphrase="open sesame", options=("-a", "1"))
    reviewed.change_trust("add", "ben", f"{key}.pub")
    reviewed.repo.git("config", "user.signingkey", str(key))
    terminal.open(*workbench(reviewed))
    terminal.shows("ben (key)")
    terminal.type("XHides the failure\r")
    terminal.shows("y sign")
    for attempt, mistake in enumerate((["quay", "Enter", "quay", "Enter"], ["C-c"]), 1):
        terminal.type("y")
        terminal.shows("Enter passphrase", times=attempt)
        terminal.press(*mistake)
        terminal.shows("Not signed")
        assert [each.fields for each in Drafts(reviewed.library).all()] == [{"note": "Hides the failure"}]
    terminal.type("y")
    terminal.shows("Enter passphrase", times=3)
    terminal.type("open sesame\r")
    terminal.shows("The alert is rejected")
    assert ("Hides the failure", "good") in notes(reviewed)


def test_a_latin_1_terminal_gets_ascii_and_its_accents_are_read(reviewed, terminal):
    terminal.open(*workbench(reviewed, "LC_ALL=fr_FR.ISO-8859-1"))
    terminal.shows("ana (key)")
    terminal.type("XRe")
    terminal.press("-H", "e7", "75")
    terminal.shows("Note Recu")
    assert terminal.words().isascii()
    assert [each.fields for each in Drafts(reviewed.library).all()] == [{"note": "Reçu"}]
