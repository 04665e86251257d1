import os
import signal
import socket
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from tests.support.keys import make_key, running_agent
from tests.support.trials import DAEMON, is_held, needs_bubblewrap, wait_for
from workbench.model.errors import Unreadable, WorkbenchError
from workbench.running import sandbox as module
from workbench.running.bubblewrap import NoSandbox, find_bubblewrap
from workbench.running.privacy import secret_paths
from workbench.running.sandbox import Sandbox, TrialCancelled

either = pytest.mark.parametrize("confined", [pytest.param(True, marks=needs_bubblewrap), False])


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A decoy home, with a decoy key."""
    home = tmp_path / "home"
    (home / ".ssh").mkdir(parents=True)
    (home / ".ssh/id_decoy").write_text("decoy key")
    (home / "diary").write_text("decoy diary")
    monkeypatch.setenv("HOME", str(home))
    return home


def sandbox(confined=True, **settings):
    return Sandbox(find_bubblewrap() if confined else None, **settings)


def shell(script, confined=True, **settings):
    with sandbox(confined, **settings).room() as room:
        return room.run(["sh", "-c", script])


@needs_bubblewrap
def test_the_users_home_cannot_be_read(home):
    script = f"cat {home}/diary {home}/.ssh/id_decoy ~/diary"
    assert "decoy diary" in shell(script, confined=False).stdout
    assert shell(script).stdout == ""


@needs_bubblewrap
def test_a_named_folder_can_be_read_but_not_its_secrets(home, tmp_path):
    tools = tmp_path / "tools"
    tools.mkdir()
    (tools / "tool").write_text("a tool")
    (tools / "runner-key").write_text("decoy key")
    (alias := tmp_path / "alias").symlink_to(tools)
    script = f"cat {tools}/tool {tools}/runner-key {alias}/runner-key {home}/.ssh/id_decoy"
    secrets = secret_paths([str(tools / "runner-key")])
    assert shell(script, readable=[tools, alias, home / ".ssh"], secrets=secrets).stdout == "a tool"
    assert "decoy" not in shell(script, readable=[home / ".ssh/id_decoy"], secrets=secrets).stdout


@needs_bubblewrap
def test_a_folder_that_holds_the_home_is_refused(tmp_path):
    with pytest.raises(WorkbenchError, match="holds your home"):
        shell("true", readable=[tmp_path])


@needs_bubblewrap
def test_the_ssh_agent_cannot_be_reached(tmp_path, monkeypatch):
    with running_agent(make_key(tmp_path, "decoy")) as (agent, _):
        monkeypatch.setenv("SSH_AUTH_SOCK", agent)
        script = f"SSH_AUTH_SOCK={agent} ssh-add -l"
        assert shell(script, confined=False).status == 0
        assert shell(script).status == 2
        assert shell(script, readable=[Path(agent).parent], secrets=secret_paths([])).status == 2


@needs_bubblewrap
def test_nothing_is_written_outside_the_trials_folder(home, tmp_path):
    (shown := tmp_path / "shown").mkdir()
    places = [home / "new", shown / "new", tmp_path / "new"]
    done = shell(
        f"touch inside && echo wrote; touch {' '.join(map(str, places))}; test -w /usr || echo closed",
        readable=[shown],
    )
    assert done.stdout.split() == ["wrote", "closed"]
    assert not any(place.exists() for place in places)


@needs_bubblewrap
def test_our_own_process_cannot_be_seen():
    script = f"test -e /proc/{os.getpid()}/environ"
    assert (shell(script, confined=False).status, shell(script).status) == (0, 1)


@needs_bubblewrap
def test_the_network_can_be_withheld():
    with socket.create_server(("127.0.0.1", 0)) as server:
        script = f"bash -c ': > /dev/tcp/127.0.0.1/{server.getsockname()[1]}'"
        assert (shell(script).status, shell(script, network=False).status) == (0, 1)


@either
def test_only_named_variables_are_passed(confined, monkeypatch, home):
    monkeypatch.setenv("DEPLOY_TOKEN", "made-up")
    seen = shell("env", confined, variables={"MODEL_TOKEN": "x"}).stdout
    assert "MODEL_TOKEN=x" in seen and "DEPLOY_TOKEN" not in seen and f"HOME={home}\n" not in seen


@either
@pytest.mark.parametrize("ending", ["exit", "time-out", "cancel"])
def test_no_process_outlives_its_trial(confined, ending):
    box = sandbox(confined, seconds=60)
    with box.room() as room:
        lock = room.work / "lock"
        script = DAEMON.format(lock=lock) + ("" if ending == "exit" else "; sleep 60")
        if ending == "cancel":
            threading.Thread(target=lambda: (wait_for(room.work / "lock.held"), box.cancelled.set())).start()
            with pytest.raises(TrialCancelled):
                room.run(["sh", "-c", script])
        else:
            done = room.run(["sh", "-c", script], seconds=2 if ending == "time-out" else None)
            assert done.timed_out == (ending == "time-out")
        assert not is_held(lock)


@either
def test_no_process_outlives_a_killed_workbench(confined, tmp_path):
    script = (
        "import sys; from workbench.running.sandbox import Sandbox\n"
        "with Sandbox(sys.argv[1] or None).room() as room:\n"
        "    print(room.work, flush=True); room.run(['sh', '-c', sys.argv[2]])"
    )
    argv = [
        sys.executable,
        "-c",
        script,
        find_bubblewrap() if confined else "",
        DAEMON.format(lock="lock") + "; sleep 60",
    ]
    with subprocess.Popen(
        argv, stdout=subprocess.PIPE, text=True, env=os.environ | {"TMPDIR": str(tmp_path)}
    ) as workbench:
        work = Path(workbench.stdout.readline().strip())
        wait_for(work / "lock.held")
        assert is_held(work / "lock")
        workbench.send_signal(signal.SIGKILL)
    wait_for(lambda: not is_held(work / "lock"))


def test_a_program_is_ended_once_it_has_said_enough():
    with sandbox(False, seconds=60).room() as room:
        done = room.run(
            ["sh", "-c", "echo limited; sleep 90"], until=lambda so_far: "limited" in so_far.stdout
        )
    assert (done.stdout, done.timed_out) == ("limited\n", False)


@either
def test_what_a_trial_leaves_cannot_reach_outside(confined, home):
    with sandbox(confined).room() as room:
        links = f"cd {room.out}; ln -s {home}/diary file; ln -s {home} folder"
        room.run(["sh", "-c", f"{links}; mkfifo pipe; truncate -s 100M huge; echo ok > fine"])
        assert [
            room.read(room.out / name) for name in ("file", "folder/diary", "pipe", "../../../home/diary")
        ] == [None] * 4
        assert room.read(room.out / "fine") == b"ok\n"
        with pytest.raises(Unreadable, match="over the limit"):
            room.read(room.out / "huge")
        assert all(path.parent == room.out for path in room.files(room.out))
        room.run(["sh", "-c", f"rm -r {room.out}; ln -s {home} {room.out}"])
        assert list(room.files(room.out)) == []
    assert not room.folder.exists() and (home / "diary").exists()


def test_a_folder_too_deep_for_python_is_removed():
    nest = "import os\nfor _ in range(1500): os.mkdir('d'); os.chdir('d')"
    with sandbox(False).room() as room:
        assert room.run([sys.executable, "-c", nest]).status == 0
    assert not room.folder.exists()


def test_files_and_output_are_bounded(monkeypatch):
    assert shell("truncate -s 2G huge", confined=False).status != 0
    monkeypatch.setattr(module, "OUTPUT_BYTES", 100)
    printed = shell("seq 1000", confined=False).stdout
    assert printed.startswith("1\n") and printed.endswith("1000\n") and len(printed) < 120


def test_a_missing_or_broken_bubblewrap_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(NoSandbox, match=r"not installed.*--no-sandbox"):
        find_bubblewrap()
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'no user namespaces' >&2; exit 1")
    (tmp_path / "bwrap").chmod(0o755)
    with pytest.raises(NoSandbox, match="no user namespaces"):
        find_bubblewrap()
