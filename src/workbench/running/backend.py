"""What a back end is given for one trial, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from msgspec import Struct

from workbench.model.errors import WorkbenchError
from workbench.model.evals import Case
from workbench.running.export import Export
from workbench.running.sandbox import Sandbox


class RunnerFailed(WorkbenchError):
    """No trial can succeed: a missing program, a refused login, a rate limit. Ends the whole run."""


@dataclass(frozen=True)
class Trial:
    """One attempt at some cases of one skill. Nothing in it tells which arm it is."""

    export: Export  # the repository, with this arm's skill and suite
    skill: str
    folder: str  # of the skill; "" at the top of the repository
    cases: tuple[Case, ...]
    skills: dict[str, str]  # the folder of every skill in the export, this one too, by name
    suite_paths: frozenset[str]  # every skill's cases, graders and results, which an agent must not see
    case_paths: dict[str, str]  # the file that defines each case, by id


class Observation(Struct, frozen=True):
    """How one case did in one trial. A crash, a time-out or a check that was not applied is an `error`."""

    case: str
    status: Literal["pass", "fail", "error"]
    reason: str = ""
    transcript: str = ""
    cost: float | None = None  # US dollars, where the runner says
    model: str | None = None  # where the runner says


class Backend(Protocol):
    name: str  # trials are compared only under one name, such as "agent claude"
    model: str | None  # the one asked for
    batched: bool  # whether one trial takes many cases; if not, `Trial.cases` holds one

    def obstacle(self, case: Case) -> str:
        """Why this back end cannot judge the case, or "". Such a case is named in the plan and not run."""

    def prepare(self, sandbox: Sandbox) -> None:
        """Called once, if there is a trial to run. Raises `RunnerFailed`."""

    def run(self, trial: Trial, sandbox: Sandbox) -> Sequence[Observation]:
        """Called from several threads. A case left out is an error. Raises `RunnerFailed`."""
