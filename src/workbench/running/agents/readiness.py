"""Which agents could run here, for `doctor`. No model is asked."""

import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from shutil import which

from msgspec import Struct

from workbench.model.errors import WorkbenchError
from workbench.running.agents.driver import Driver
from workbench.running.agents.registry import agent_names, find_agent
from workbench.running.bubblewrap import NoSandbox, find_bubblewrap
from workbench.running.installation import installation
from workbench.running.sandbox import Sandbox

_VERSION = re.compile(r"\d+\.\d+(\.\d+)?")
_SECONDS = 30


class Readiness(Struct, frozen=True):
    name: str  # of an agent, or "sandbox"
    installed: bool
    ready: bool
    message: str
    remedy: str = ""


def readiness() -> list[Readiness]:
    """The sandbox first, then each agent."""
    try:
        bubblewrap = find_bubblewrap()
        first = Readiness("sandbox", True, True, "bubblewrap confines trials")
    except NoSandbox as error:
        bubblewrap = None
        first = Readiness("sandbox", which("bwrap") is not None, False, error.cause, error.remedy)
    sandbox = Sandbox(bubblewrap, network=False, seconds=_SECONDS)
    with ThreadPoolExecutor() as pool:
        return [first, *pool.map(partial(_of_agent, sandbox), agent_names())]


def _of_agent(sandbox: Sandbox, name: str) -> Readiness:
    try:
        driver = Driver(find_agent(name), None, sandbox)
        driver.require_programs()
        program = f"{name} {_version(driver)}".strip()
    except WorkbenchError as error:
        return Readiness(name, which(name) is not None, False, error.cause, error.remedy)
    if source := driver.credentials.source:
        return Readiness(name, True, True, f"{program} will sign in with {source}")
    keys = "".join(f", or set {key}" for key in driver.agent.keys(None)[:1])
    return Readiness(name, True, False, f"{program} has no key or login file", f"Sign in to it{keys}.")


def _version(driver: Driver) -> str:
    """Asked as in a trial, which shows that the program starts there."""
    name = driver.agent.name
    with driver.sandbox.room() as room:
        done = room.run([name, "--version"], readable=installation(name))
    if done.status or done.timed_out:
        raise WorkbenchError(
            f"{name} does not start in a trial's folder: {done.last_words or 'it printed nothing'}",
            f"Install it again: `{driver.agent.install}`.",
        )
    return found[0] if (found := _VERSION.search(done.stdout)) else ""
