"""Running OpenSSH's programs so that they cannot prompt."""

import os
import subprocess
from collections.abc import Sequence

from workbench.model.errors import WorkbenchError

TIMEOUT = 20  # seconds: long enough to touch a hardware key


def run(
    command: Sequence[str],
    data: bytes = b"",
    *,
    agent: str | None = None,
    interactive: bool = False,
    timeout: float = TIMEOUT,
) -> subprocess.CompletedProcess[bytes]:
    """`agent` is the only agent socket that the program sees.

    Unless `interactive`, it runs in a new session, which has no terminal to read keystrokes from.
    """
    environment = {name: value for name, value in os.environ.items() if name != "SSH_AUTH_SOCK"}
    if agent:
        environment["SSH_AUTH_SOCK"] = agent
    if not interactive:
        environment["SSH_ASKPASS_REQUIRE"] = "never"
    try:
        return subprocess.run(
            command,
            input=None if interactive else data,
            env=environment,
            capture_output=True,
            start_new_session=not interactive,
            timeout=None if interactive else timeout,
        )
    except FileNotFoundError:
        raise WorkbenchError(f"{command[0]} is not installed", "Install OpenSSH 8.9 or later.") from None
    except subprocess.TimeoutExpired:
        return subprocess.CompletedProcess(command, 255, b"", f"no answer in {timeout:g} seconds".encode())


def complaint(done: subprocess.CompletedProcess[bytes]) -> str:
    lines = done.stderr.decode(errors="replace").strip().splitlines()
    return lines[-1].strip() if lines else f"exit status {done.returncode}"
