"""A library's history as facts, before any rule judges them."""

from msgspec import Struct, field

from workbench.model.errors import Problem
from workbench.model.evals import Case, Total
from workbench.model.findings import HandoffState, VersionKind
from workbench.model.history import FileChange
from workbench.model.results import Origin, PackedResults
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
    previous_content_v1: str = ""
    own: str = ""  # digest of the skill's own files, wherever its folder lies; not of evals or results
    files: tuple[FileChange, ...] = ()  # its own files whose content changed, and those of a mirror alone
    messages: tuple[str, ...] | None = None  # of several commits folded into one, those that touched it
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
    results: PackedResults
    interim: Interim | None = None  # set when the run arrived within a change of several commits

    @property
    def origin(self) -> Origin:
        """Of its first row."""
        return self.results.origins[0]

    @property
    def name(self) -> str:
        return self.origin.run or self.path


class Totals(Struct, frozen=True):
    """The new pass rates of one report that names no case."""

    path: str
    arrived: float
    commit: str | None
    position: int | None
    rates: tuple[Total, ...]


class Page(Struct, frozen=True, gc=False):
    """The last readable state of one Markdown file."""

    blob: str
    outline: Outline


class Mirror(Struct):
    """A generated copy of a skill. Files are named as in `Timeline.files`."""

    files: dict[str, str] = {}
    strays: list[str] = []  # edited here, and unlike the source's
    behind: list[str] = []  # edited in the source since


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
    files: dict[str, str] = {}  # the blobs of its own files, by path from its folder; "" is its SKILL.md
    pages: dict[str, Page] = {}  # likewise
    linked: list[str] = []  # files that its pages link to, and that are not its own
    changelogs: dict[
        str, str
    ] = {}  # blobs, named like `files`; an edit to one is a version, and earns no pass
    mirrored: dict[str, Mirror] = {}  # by the path of each one's SKILL.md
    unread_evals: list[str] = []  # its folders of evals from which nothing could be read
    definition_blobs: dict[str, str] = {}
    material_marks: dict[str, list[str]] = {}  # by file of cases: what its materials add to `content`
    last_touched: int = 0  # the position of its latest revision or run

    @property
    def path(self) -> str:
        return self.paths[-1]

    @property
    def mirrors(self) -> list[str]:
        return sorted(self.mirrored)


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


class ViewStates(Struct, frozen=True):
    """The live skills at both ends of a view, by key. A key stays the same through a move."""

    base: str | None  # the merge base; without one, `before` is empty
    head: str | None
    before: dict[str, SkillState]
    after: dict[str, SkillState]


class Definitions(Struct, frozen=True):
    """One file of cases."""

    blob: str
    cases: tuple[Case, ...]
    names: tuple[str, ...]  # the skills that its cases name; "" for none
    owners: dict[str, str] = {}  # a skill's key for each of those names that has one
    mentions: str = ""  # its path and those names, in lower case
    companions: tuple[str, ...] = ()  # the other files that its cases were read from
    unread: bool = False  # the cases are those of its last readable blob


class Selector(Struct, frozen=True, gc=False):
    """A runner or CI line that sets aside the cases in `names`.

    With `keeps`, it runs only those, where it used to run `names`, or all if that is empty.
    """

    line: str
    names: str
    keeps: str = ""


class Unjoined(Struct, frozen=True, gc=False):
    """The results of one file that belong to no skill."""

    rows: int
    skills: tuple[str, ...]  # that they name
    commit: str | None


class Schema1View(Struct):
    """The library as release 0.1 saw it, without scope, cases or results."""

    skills: dict[str, Timeline] = {}
    definitions: dict[str, Definitions] = {}


class History(Struct):
    """The fold so far. It is stored whole, so that a later scan adds only later commits."""

    moments: list[Moment] = []
    timelines: dict[str, Timeline] = {}
    definitions: dict[str, Definitions] = {}
    files: dict[str, str] = {}  # the blob of every file that is not ignored
    symlinks: dict[str, str] = {}  # likewise for every symlink
    borrowed: dict[
        str, list[str]
    ] = {}  # by skill key: the files, and folders with a "/", that it reads elsewhere
    copies: dict[str, str] = {}  # files called SKILL.md that are no skills, and what each is instead
    eval_files: dict[str, str] = {}  # the format of each file of cases or results
    selectors: dict[str, tuple[Selector, ...]] = {}  # by runner file
    same_as: dict[str, str] = {}  # for a grader's blob, the earliest that gives the same verdicts
    unjoined: dict[str, Unjoined] = {}
    joined_by_cases: bool = False  # some run named no skill, so every skill's cases were consulted
    schema1: Schema1View = field(default_factory=Schema1View)
    eval_blobs: dict[str, str] = {}  # the last blob of every path that may hold evals, deleted ones too
    dangling: dict[str, list[str]] = {}  # by skill key: the targets that dangle now
    problems: dict[str, Problem] = {}  # the latest for each path

    def position_after(self, commit: str) -> int:
        return [moment.commit for moment in self.moments].index(commit) + 1
