"""All that the back end needs to know about one agent. A plug-in provides a `CodingAgent`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from workbench.evals.values import Row
from workbench.running.agents.transcript import Transcript
from workbench.running.sandbox import Finished

RETRIES = 2  # of a failed request, before the agent is taken to be refused


@dataclass(frozen=True)
class Assignment:
    """One prompt for an agent, which reads it from standard input."""

    model: str | None
    may_act: bool  # it may write files and run commands; otherwise it only reads and loads skills
    confined: bool  # bubblewrap surrounds it
    variables: Mapping[str, str]  # its vendor's, and those passed by name
    usage_file: str  # where it may write its usage


@dataclass(frozen=True)
class Invocation:
    arguments: list[str]
    variables: Mapping[str, str] = field(default_factory=dict)
    home_files: Mapping[str, str] = field(default_factory=dict)  # its settings, by path within HOME


@dataclass(frozen=True)
class LoginFile:
    """Where an agent keeps its user's login."""

    folder: str  # within HOME
    name: str  # within that folder
    moved_by: str  # the variable that puts the folder elsewhere
    needed: Callable[[Row, str | None], Row]  # the part that a trial needs, given the model


@dataclass(frozen=True)
class CodingAgent:
    name: str  # of its program too
    install: str  # the command that installs it
    invoke: Callable[[Assignment], Invocation]
    read: Callable[[Finished, str], Transcript]  # from its output, whole or so far, and its usage file
    keys: Callable[[str | None], tuple[str, ...]]  # given the model: variables that stand in for a login
    settings: tuple[str, ...] = ()  # its vendor's other variables, as globs
    login: LoginFile | None = None
    skills_folder: str = ".agents/skills"
    needs: tuple[str, ...] = ()  # other programs, without which it cannot load a skill
    mention: str = ""  # a pattern that finds the skills that a prompt loads by name, with no event
