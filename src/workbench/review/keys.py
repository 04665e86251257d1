"""Finding the reviewer's key: in a file, or in an SSH agent."""

import base64
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from workbench.model.errors import WorkbenchError
from workbench.review import openssh
from workbench.review.sshsig import PublicKey
from workbench.review.trust import find_key

AGENT_TIMEOUT = 3  # seconds; a forwarded agent whose connection dropped never answers

_KEY_FILE_BYTES = 64 * 1024
_PRIVATE_MAGIC = b"openssh-key-v1\0"


class Key(Struct, frozen=True):
    public: PublicKey
    file: str | None = None  # the private key; without one, only an agent can sign
    locked: bool = False  # the file needs a passphrase


class SshAgent(Struct, frozen=True):
    socket: str
    keys: tuple[PublicKey, ...]


def read_key(source: str | Path) -> Key:
    """A private key file, a `.pub` file, or a public key written out."""
    if written := find_key(str(source).removeprefix("key::")):
        return Key(written)
    path = Path(os.path.expanduser(source)).absolute()
    text = _read(path)
    if public := find_key(text):
        private = path.with_suffix("")
        has_private = path.suffix == ".pub" and private.is_file() and os.access(private, os.R_OK)
        return Key(public, str(private), _private_key(private).locked) if has_private else Key(public)
    return _private_key(path)


def find_agent() -> SshAgent | None:
    for socket in _agent_sockets():
        done = openssh.run(["ssh-add", "-L"], agent=socket, timeout=AGENT_TIMEOUT)
        if done.returncode == 0:
            keys = map(find_key, done.stdout.decode(errors="replace").splitlines())
            return SshAgent(socket, tuple(filter(None, keys)))
    return None


def _agent_sockets() -> Iterator[str]:
    if inherited := os.environ.get("SSH_AUTH_SOCK"):
        yield inherited
    # After a reattach, programs that were already running still name the old connection's socket.
    if os.environ.get("TMUX") and shutil.which("tmux"):
        done = openssh.run(["tmux", "show-environment", "SSH_AUTH_SOCK"], timeout=AGENT_TIMEOUT)
        current = os.fsdecode(done.stdout).strip().partition("=")[2]
        if current and current != inherited:
            yield current


def _private_key(path: Path) -> Key:
    text = _read(path)
    if found := _openssh_header(text):
        cipher, public = found
        return Key(PublicKey(public), str(path), locked=cipher != b"none")
    if "PRIVATE KEY-----" in text:  # PEM, which does not hold the public key in the clear
        derived = openssh.run(["ssh-keygen", "-y", "-P", "", "-f", str(path)]).stdout.decode()
        beside = Path(f"{path}.pub")
        if key := find_key(derived or (_read(beside) if beside.is_file() else "")):
            return Key(key, str(path), locked=not derived)
    raise WorkbenchError(f"{path} is not an SSH key", "Name a private key or its .pub file.")


def _openssh_header(text: str) -> tuple[bytes, bytes] | None:
    """The cipher and the public key, which OpenSSH's own format leaves unencrypted."""
    try:
        data = base64.b64decode("".join(line for line in text.splitlines() if not line.startswith("-")))
    except ValueError:
        return None
    if not data.startswith(_PRIVATE_MAGIC):
        return None
    cipher, rest = _take(data.removeprefix(_PRIVATE_MAGIC))
    _kdf, rest = _take(rest)
    _kdf_options, rest = _take(rest)
    public, _ = _take(rest[4:])  # after the number of keys
    return (cipher, public) if public else None


def _take(data: bytes) -> tuple[bytes, bytes]:
    end = 4 + int.from_bytes(data[:4])
    return data[4:end], data[end:]


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return file.read(_KEY_FILE_BYTES).decode(errors="replace")
    except OSError as error:
        raise WorkbenchError(
            f"cannot read the key {path}: {error.strerror}", "Check the path, or make one with `ssh-keygen`."
        ) from None
