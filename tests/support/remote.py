"""A throwaway sshd on loopback, and terminals to reach it from."""

import getpass
import os
import shlex
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

from tests.support.keys import make_key

SSHD = shutil.which(
    "sshd", path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", "/usr/local/sbin"])
)
PATIENCE = 40  # seconds


class SshdUnavailable(Exception):
    pass


def wait_for(condition, describe=str):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, describe()
        time.sleep(0.05)


class Tmux:
    """A tmux server of its own, which reads no configuration."""

    def __init__(self, socket_path):
        self.command = ["tmux", "-u", "-f", os.devnull, "-S", str(socket_path)]

    def run(self, *arguments):
        return subprocess.run([*self.command, *arguments], capture_output=True, encoding="utf-8").stdout

    def open(self, *command):
        self.run("start-server", ";", "set", "-s", "exit-empty", "off")
        self.run("new-session", "-d", "-s", "window", "-x", "80", "-y", "24", shlex.join(command))

    def hang_up(self):
        self.run("kill-session", "-t", "window")

    def press(self, *keys):
        self.run("send-keys", *keys)

    def type(self, text):
        self.run("send-keys", "-l", text)

    def words(self):
        return " ".join(self.run("capture-pane", "-p").split())

    def shows(self, text, times=1):
        wait_for(
            lambda: self.words().count(text) >= times,
            lambda: f"no {text!r} in:\n{self.run('capture-pane', '-p')}",
        )


@contextmanager
def running_tmux(socket_path):
    tmux = Tmux(socket_path)
    try:
        yield tmux
    finally:
        tmux.run("kill-server")


@contextmanager
def running_sshd(folder):
    """Yields the start of an `ssh` command that logs in. Neither end reads the system's ssh settings."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    host, login, log = make_key(folder, "host"), make_key(folder, "login"), folder / "sshd.log"
    settings = {
        "ListenAddress": f"127.0.0.1:{port}",
        "HostKey": host,
        "AuthorizedKeysFile": f"{login}.pub",
        "AuthenticationMethods": "publickey",
        "PidFile": "none",
        "StrictModes": "no",
        "PermitUserRC": "no",
        "SetEnv": f"HOME={folder}",
    }
    (folder / "sshd_config").write_text("".join(f"{name} {value}\n" for name, value in settings.items()))
    (folder / "known_hosts").write_text(f"[127.0.0.1]:{port} {host.with_suffix('.pub').read_text()}")
    log.touch()
    if os.geteuid() == 0:  # Debian's sshd wants this empty folder, which only its service would make
        with suppress(OSError):
            os.makedirs("/run/sshd", mode=0o755, exist_ok=True)
    options = [f"UserKnownHostsFile={folder}/known_hosts", "IdentitiesOnly=yes", "BatchMode=yes"]
    ssh = ["ssh", "-F", "none", "-i", str(login), "-p", str(port), *(f"-o{each}" for each in options)]
    ssh.append(f"{getpass.getuser()}@127.0.0.1")
    with subprocess.Popen([SSHD, "-D", "-f", folder / "sshd_config", "-E", log]) as sshd:
        try:
            wait_for(lambda: sshd.poll() is not None or "listening" in log.read_text(), log.read_text)
            if sshd.poll() is not None or subprocess.run([*ssh, "true"], capture_output=True).returncode:
                raise SshdUnavailable(f"sshd cannot serve this account: {log.read_text().strip()}")
            yield ssh
        finally:
            sshd.terminate()
