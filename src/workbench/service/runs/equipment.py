"""The back end and the sandbox that a request asks for."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from workbench.model.errors import WorkbenchError
from workbench.model.settings import Settings
from workbench.running.backend import Backend
from workbench.running.bubblewrap import find_bubblewrap, require_outside_home
from workbench.running.command import CommandBackend
from workbench.running.privacy import passed_variables, secret_paths
from workbench.running.sandbox import TRIAL_SECONDS, Sandbox
from workbench.service.library import Library
from workbench.service.runs.request import RunRequest

_ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def backend_for(request: RunRequest, settings: Settings) -> Backend:
    if request.agent:
        from workbench.running.agents.registry import agent_backend

        return agent_backend(request.agent, request.model, request.judge_model)
    return CommandBackend(request.command or "", request.model, settings.thresholds.pass_score)


def secrets_of(library: Library, request: RunRequest) -> list[Path]:
    """The reviewer's usual key too, whether or not it signs this run."""
    usual = library.repository.config("user.signingkey") if library.repository else None
    keys = [
        key.removesuffix(".pub")
        for key in (request.key, usual)
        if key and not key.startswith(("key::", "ssh-"))
    ]
    return secret_paths(keys)


def sandbox_for(library: Library, request: RunRequest) -> Sandbox:
    """Raises `NoSandbox` unless bubblewrap works or the user has done without it."""
    readable = [Path(path).expanduser().absolute() for path in request.allow_read or ()]
    for path in readable:
        if not path.exists():
            raise WorkbenchError(f"--allow-read names {path}, which does not exist")
        require_outside_home(path)
    return Sandbox(
        bubblewrap=None if request.no_sandbox else find_bubblewrap(),
        variables=passed_variables(request.pass_env or ()),
        readable=readable,
        secrets=secrets_of(library, request),
        network=not request.no_network,
        seconds=request.timeout or TRIAL_SECONDS,
    )


@contextmanager
def cancelled_by_signals(sandbox: Sandbox) -> Iterator[None]:
    """Ctrl-C, a kill or a dropped connection ends the trials and lets the finished ones be stored."""
    ours = _ENDING_SIGNALS if threading.current_thread() is threading.main_thread() else ()
    heard = [number for number in ours if signal.getsignal(number) != signal.SIG_IGN]  # as under nohup
    earlier = {number: signal.signal(number, lambda *_: sandbox.cancelled.set()) for number in heard}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
