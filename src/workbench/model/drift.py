"""What a skill assumes about the world, and where the world has moved on."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from workbench.model.errors import Problem


class Family(StrEnum):
    PIP_PACKAGE = "pip_package"
    NPM_PACKAGE = "npm_package"
    NUGET_PACKAGE = "nuget_package"
    IMPORT = "import"
    API_CALL = "api_call"
    URL = "url"
    ENDPOINT = "endpoint"
    DOCKER_IMAGE = "docker_image"
    GITHUB_ACTION = "github_action"
    ENV_VAR = "env_var"
    CLOUD_REGION = "cloud_region"
    CLI_FLAG = "cli_flag"
    CONFIG_FILE = "config_file"
    MODEL_ID = "model_id"
    RUNTIME_VERSION = "runtime_version"
    AUTH_SCHEME = "auth_scheme"
    SCHEMA_FIELD = "schema_field"


class EventType(StrEnum):
    URL_CHANGE = "url_change"
    VERSION_BUMP = "version_bump"
    DEPENDENCY_UPDATE = "dependency_update"
    ACTION_VERSION = "action_version"
    MODEL_ID = "model_id"
    API_MIGRATION = "api_migration"
    SCHEMA_CHANGE = "schema_change"
    AUTH_CHANGE = "auth_change"
    CONFIG_CHANGE = "config_change"


Role = Literal["operational", "incidental"]


class Contract(Struct, frozen=True, gc=False):
    """One mention of something outside the skill. Lines and columns count from 1, in characters."""

    skill: str  # the path of its SKILL.md
    path: str
    line: int
    column: int
    value: str
    family: Family
    role: Role
    reason: str  # what decided the role: "code", "comment", "citation"
    name: str | None = None  # of a package
    version: str | None = None  # a package's version or range, as written
    rule: str = ""  # the name of the rule that gave the reason


class Inventory(Struct, frozen=True):
    contracts: tuple[Contract, ...]
    problems: tuple[Problem, ...] = ()


class Event(Struct, frozen=True):
    """A known change in the world. `new` is None when nothing takes the place of `old`."""

    type: EventType
    old: str
    new: str | None
    subject: str | None = None  # only lines that name this count: "node", for a bare version
    evidence: str = ""
    origin: str = ""  # the events file


class Span(Struct, frozen=True):
    """The violated text with the lines around it. Very long lines are cut short."""

    first_line: int
    before: str
    text: str
    after: str


class Violation(Struct, frozen=True):
    """An operational use of something that has changed."""

    id: str  # bound to the file, the line's text and the change, so it survives edits elsewhere
    skill: str  # the path of its SKILL.md
    skill_name: str
    path: str
    line: int
    column: int
    type: EventType
    old: str
    new: str | None
    source: Literal["events", "live"]
    sentence: str  # "Uses gpt-4, which gave way to gpt-5."
    evidence: str  # who says so: the event and its file, or the server's answer
    span: Span
    replacement: str | None  # what a patch puts in the span; None where no literal swap will do
    rule: str = ""  # the name of the rule that took it for a use

    @property
    def citation(self) -> str:
        """One line, for the external cause of an exemption."""
        return " ".join(
            f"Drift {self.id} at {self.path}:{self.line}: {self.sentence} {self.evidence}".split()
        )


class Unconfirmed(Struct, frozen=True):
    """A live check that got no answer worth trusting. It is never drift."""

    path: str
    line: int
    value: str
    reason: str


class DriftReport(Struct, frozen=True):
    violations: tuple[Violation, ...] = ()  # by skill, file and position
    unconfirmed: tuple[Unconfirmed, ...] = ()
    problems: tuple[Problem, ...] = ()
    events: int = 0  # how many were looked for; with none and no live check, nothing is confirmed
    checked_live: int = 0  # distinct packages and URLs


class RepairRequest(Struct, frozen=True):
    """What a person or an agent needs to mend a violation that no literal swap will."""

    violation: str  # its id
    assumption: str
    place: str
    evidence: str
    reason: str  # why it is not in the patch


class Repair(Struct, frozen=True):
    patch: bytes = b""  # for `git apply`, in the bytes of the files themselves
    patched: tuple[str, ...] = ()  # violation ids
    requests: tuple[RepairRequest, ...] = ()

    @property
    def preview(self) -> str:
        """The patch as text to look at."""
        return self.patch.decode(errors="replace").replace("\r\n", "\n")


class LiveOptions(Struct, frozen=True):
    """Set by the user alone: nothing in a reviewed repository can change these."""

    allow_private: bool = False
    allowed_hosts: tuple[str, ...] = ()  # may resolve to private addresses
    timeout: float = 10.0  # seconds for one request
    refresh: bool = False  # ignore cached answers
