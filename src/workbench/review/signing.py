"""Signing with `ssh-keygen -Y sign`: by the agent if it holds the key, else from the key's file."""

import signal
import tempfile
from collections.abc import Sequence
from pathlib import Path
from subprocess import CompletedProcess

from workbench.model.errors import WorkbenchError
from workbench.review import openssh
from workbench.review.keys import Key, find_agent
from workbench.review.sshsig import NAMESPACE


class PassphraseNeeded(WorkbenchError):
    """Give up the terminal and sign again with `interactive=True`."""


class SigningFailed(WorkbenchError):
    pass


def sign(
    payloads: Sequence[bytes], key: Key, interactive: bool = False, namespace: str = NAMESPACE
) -> list[str]:
    """One armoured signature for each payload. Only when `interactive` may it ask for a passphrase, once."""
    agent = find_agent()
    if agent and key.public in agent.keys:
        try:
            return _run(payloads, key, namespace, agent=agent.socket)
        except SigningFailed:
            if key.file is None:
                raise
    if key.file is None:
        cause = "the SSH agent does not hold" if agent else "no SSH agent answers for"
        raise SigningFailed(
            f"{cause} {key.public.fingerprint}",
            "Reconnect with `ssh -A`, run `ssh-add`, or name the private key with --key.",
        )
    may_ask = key.locked or key.public.kind.startswith(b"sk-")  # a hardware key may want its PIN
    if may_ask and not interactive:
        raise PassphraseNeeded(
            f"{key.file} needs a passphrase", "Load it with `ssh-add`, or sign in a terminal."
        )
    return _run(payloads, key, namespace, interactive=may_ask)


def _run(
    payloads: Sequence[bytes], key: Key, namespace: str, agent: str | None = None, interactive: bool = False
) -> list[str]:
    try:
        with tempfile.TemporaryDirectory() as folder:
            public = Path(folder, "key.pub")
            public.write_text(key.public.line + "\n")
            files = [Path(folder, str(index)) for index in range(len(payloads))]
            for file, payload in zip(files, payloads, strict=True):
                file.write_bytes(payload)
            source = ["-U", "-f", str(public)] if agent else ["-f", str(key.file)]
            command = ["ssh-keygen", "-q", "-Y", "sign", "-n", namespace, *source, *map(str, files)]
            done = openssh.run(command, agent=agent, interactive=interactive)
            if done.returncode:
                raise SigningFailed(_cause(done, key), "Nothing was stored.")
            return [file.with_suffix(".sig").read_text() for file in files]
    except OSError as error:
        raise SigningFailed(
            f"cannot use the temporary folder: {error.strerror or error}", "Free some space, or set TMPDIR."
        ) from None


def _cause(done: CompletedProcess[bytes], key: Key) -> str:
    complaint = openssh.complaint(done)
    if done.returncode == -signal.SIGINT:
        return "the signing was cancelled"
    if "incorrect passphrase" in complaint:
        return f"that is not the passphrase of {key.file}"
    return f"ssh-keygen did not sign: {complaint}"
