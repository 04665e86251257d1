"""Throwaway SSH keys and agents."""

import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path


def make_key(folder, name, kind="ed25519", passphrase="", options=()):
    """The path of a private key. Asking again for the same name gives the same key."""
    path = Path(folder) / name
    if not path.exists():
        command = ["ssh-keygen", "-q", "-t", kind, "-N", passphrase, "-C", name, *options, "-f", path]
        subprocess.run(command, check=True)
    return path


def public_line(key):
    return Path(f"{key}.pub").read_text().strip()


@contextmanager
def running_agent(*keys):
    """An agent that holds these keys: its socket and its process."""
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        socket = f"{folder}/agent"
        with subprocess.Popen(["ssh-agent", "-D", "-s", "-a", socket], stdout=subprocess.PIPE) as agent:
            try:
                agent.stdout.readline()  # it prints once it is listening
                environment = os.environ | {"SSH_AUTH_SOCK": socket}
                for key in keys:
                    subprocess.run(["ssh-add", "-q", key], env=environment, check=True)
                yield socket, agent
            finally:
                agent.kill()
