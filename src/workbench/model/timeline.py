"""A library's history as facts, before any rule judges them."""

from msgspec import Struct

from workbench.model.errors import Problem
from workbench.model.evals import Case, Result, Total
from workbench.model.findings import HandoffState, VersionKind
from workbench.model.history import FileChange
from workbench.model.scope import Exclusion, Outline, ScopeChange


class Moment(Struct, frozen=True):
    """A commit on the first-parent line. Its index in `History.moments` is its position."""

    commit: str
    time: float
    author: str
    message: str


class Handoff(Struct, frozen=True):
    name: str
    state: HandoffState


class Dangling(Struct, frozen=True):
    """An exclusion of `skill` that hands off to `target`, which the library no longer has."""

    skill_key: str
    skill: str
    path: str
    target: str
    clause: Exclusion


class Revision(Struct):
    """What one commit did to one skill."""

    position: int
    kind: VersionKind
    name: str
    path: str
    blob: str | None
    content: str = ""  # see `Version.content`
    content_v1: str = ""
    own: str = (
        ""  # digest of the skill's own files, wherever its folder lies; evals and results are not its own
    )
    files: tuple[FileChange, ...] = ()  # its own files whose content changed
    messages: tuple[str, ...] | None = (
        None  # of several commits folded into one: those that touched the skill
    )
    emails: tuple[str, ...] = ()  # of the authors of those commits, or of the one commit
    outline: Outline | None = None  # of all its files; None when it is as it was
    change: ScopeChange = ScopeChange()
    handoffs: tuple[Handoff | None, ...] = ()  # one for each added exclusion
    definitions: dict[str, tuple[Case, ...]] = {}  # the skill's cases in each file where they changed
    departures: dict[str, str] = {}  # the sibling that each departing case went to, by case id
    remarks: list[str] = []  # new comments that speak of failing tests
    changelog: list[str] = []  # new lines
    siblings_named: tuple[str, ...] = ()  # other skills of this commit that its message names
    dangling: list[Dangling] = []  # hand-offs that this revision left without a target


class Interim(Struct, frozen=True):
    """A skill as it stood at one commit of the change under review."""

    order: int  # of that commit within the change, from 1
    own: str
    cases: tuple[Case, ...]


class Run(Struct, frozen=True):
    """New rows of one results file that share a run, a commit and a version."""

    path: str
    format: str
    arrived: float
    commit: str | None  # that added them
    position: int | None  # of that commit; None for results kept outside the tree
    results: tuple[Result, ...]
    interim: Interim | None = None  # set when the run arrived within a change of several commits


class Totals(Struct, frozen=True):
    """The new pass rates of one report that names no case."""

    path: str
    arrived: float
    commit: str | None
    position: int | None
    rates: tuple[Total, ...]


class Timeline(Struct):
    key: str
    name: str
    paths: list[str]  # the last is the current one
    names: list[str]  # every name and folder name that it has had, in lower case
    blob: str
    outline: Outline
    retired: bool = False
    revisions: list[Revision] = []
    runs: list[Run] = []
    totals: list[Totals] = []
    mirrors: list[str] = []  # the paths of generated copies of its SKILL.md
    unread_evals: list[str] = []  # its folders of evals from which nothing could be read
    definition_blobs: dict[str, str] = {}
    last_touched: int = 0  # the position of its latest revision or run

    @property
    def path(self) -> str:
        return self.paths[-1]


class SkillState(Struct, frozen=True):
    """A skill as it stands at one end of a view."""

    key: str
    name: str
    path: str
    description: str
    own: str  # see `Revision.own`
    files: dict[str, str]  # the blob of each of its own files, by path
    suite_files: dict[str, str]  # likewise for its definitions and their materials
    cases: dict[str, tuple[Case, ...]]  # by the path of the file that defines them


class Definitions(Struct, frozen=True):
    """One file of cases. `owners` maps the skill that a case names ("" for none) to a skill's key."""

    blob: str
    cases: tuple[Case, ...]
    owners: dict[str, str]
    mentions: str  # its path and the skills that it names, in lower case


class History(Struct):
    """The fold so far. It is stored whole, so that a later scan adds only later commits."""

    moments: list[Moment] = []
    timelines: dict[str, Timeline] = {}
    definitions: dict[str, Definitions] = {}
    eval_blobs: dict[str, str] = {}  # the last blob of every path that may hold evals, deleted ones too
    dangling: dict[str, list[str]] = {}  # by skill key: the targets that dangle now
    problems: dict[str, Problem] = {}  # the latest for each path
