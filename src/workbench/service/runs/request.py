"""What to run, and with what. Only a flag or the user's own `run.yaml` can name the program."""

import re
import shlex
import sys
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from workbench.model.errors import Unreadable, WorkbenchError
from workbench.model.places import config_folder
from workbench.model.runs import MOST_TRIALS
from workbench.running.execution import Budget
from workbench.service.library import Library

SAMPLE_MARK = "workbench.sample"  # in the sample's own git configuration, which no clone receives
SAMPLE_COMMAND = f'{shlex.quote(sys.executable)} -I "$WORKBENCH_SKILL/evals/grade.py"'

_Trials = Annotated[int, Meta(ge=1, le=MOST_TRIALS)]
_Positive = Annotated[float, Meta(gt=0)]


class RunnerChoice(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """None leaves a matter to the user's settings, and then to the default."""

    command: str | None = None
    agent: str | None = None
    model: str | None = None
    judge_model: str | None = None
    pass_env: tuple[str, ...] | None = None
    allow_read: tuple[str, ...] | None = None
    no_network: bool | None = None
    key: str | None = None
    jobs: Annotated[int, Meta(ge=1, le=64)] | None = None
    min_trials: _Trials | None = None
    max_trials: _Trials | None = None
    margin: Annotated[float, Meta(gt=0, lt=1)] | None = None
    max_cost: _Positive | None = None
    max_minutes: _Positive | None = None
    timeout: _Positive | None = None


class RunRequest(RunnerChoice, frozen=True, kw_only=True):
    skills: tuple[str, ...] = ()
    base: str | None = None
    head: str | None = None
    worktree: bool = False
    cases: tuple[str, ...] = ()
    without: str | None = None  # a gap
    shard: str | None = None  # "2/4"
    no_sandbox: bool = False  # never a setting: it must be said each time

    @property
    def budget(self) -> Budget:
        return Budget(self.jobs or 1, self.max_cost, self.max_minutes)

    @property
    def part(self) -> tuple[int, int]:
        """Which shard, from 0, and of how many."""
        found = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", self.shard or "1/1")
        if not found or not 1 <= int(found[1]) <= int(found[2]):
            raise WorkbenchError(f"--shard {self.shard} is no share of a run", "Write 1/4 to 4/4, say.")
        return int(found[1]) - 1, int(found[2])


class _UserSettings(RunnerChoice, frozen=True, kw_only=True):
    libraries: dict[str, RunnerChoice] = {}  # by path


class NoRunner(WorkbenchError):
    pass


def settings_path() -> Path:
    return config_folder() / "run.yaml"


def with_defaults(library: Library, request: RunRequest) -> RunRequest:
    """Flags first, then the settings for this library, then those for all. Raises `NoRunner`."""
    try:
        request = msgspec.convert(asdict(request), RunRequest)
    except msgspec.ValidationError as error:
        cause, _, field = str(error).partition(" - at `$.")
        raise WorkbenchError(f"--{field.rstrip('`').replace('_', '-')}: {cause}") from None
    for choice in _choices(library, request):
        request = _completed(request, choice)
    if request.command is not None and request.agent:
        raise WorkbenchError("both a command and an agent are named", "Choose one.")
    if request.command is None and not request.agent:
        raise NoRunner(
            "no program is named to run the cases",
            f"Pass --command or --agent, or set one in {settings_path()}.",
        )
    return request


def _completed(request: RunRequest, choice: RunnerChoice) -> RunRequest:
    """What was set for one program, its model and secrets above all, is not lent to another."""
    theirs, ours = (choice.command, choice.agent), (request.command, request.agent)
    unset = [name for name in RunnerChoice.__struct_fields__ if getattr(request, name) is None]
    if any(theirs) and any(ours) and theirs != ours:
        unset = [
            name
            for name in unset
            if name not in ("command", "agent", "model", "judge_model", "pass_env", "allow_read")
        ]
    return replace(request, **{name: getattr(choice, name) for name in unset})


def _choices(library: Library, request: RunRequest) -> list[RunnerChoice]:
    settings = _user_settings()
    choices = [
        each
        for path, each in settings.libraries.items()
        if Path(path).expanduser().resolve() == library.location
    ]
    if (
        not (request.command or request.agent)
        and library.repository
        and library.repository.config(SAMPLE_MARK)
    ):
        choices.append(RunnerChoice(command=SAMPLE_COMMAND, no_network=True))
    return [*choices, settings]


def _user_settings() -> _UserSettings:
    from workbench.text.decoding import decode
    from workbench.text.yaml_loading import load_yaml

    path = settings_path()
    try:
        return msgspec.convert(load_yaml(decode(path.read_bytes())) or {}, _UserSettings, strict=False)
    except FileNotFoundError:
        return _UserSettings()
    except (OSError, Unreadable, msgspec.ValidationError) as error:
        raise WorkbenchError(f"{path}: {str(error).replace('`$.', '`')}") from None
