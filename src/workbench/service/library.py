"""A skill library: the entry point of the Python API."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Self

from workbench.library import files
from workbench.library.contents import Contents
from workbench.library.files import Files
from workbench.library.paths import is_skill_file
from workbench.library.repository import NotARepository, Repository
from workbench.model import limits
from workbench.model.errors import Unreadable, WorkbenchError
from workbench.model.evals import Outcome
from workbench.model.findings import Report, ScanProgress
from workbench.model.records import CONFIG, REVIEW_FOLDER
from workbench.model.scope import Outline
from workbench.model.settings import Settings
from workbench.service.scanning.scan import Scan
from workbench.service.scanning.view import View, pin_view
from workbench.service.settings import parse_settings

if TYPE_CHECKING:
    from workbench.model.discrimination import Window
    from workbench.model.survey import Survey
    from workbench.model.timeline import ViewStates


class Library:
    """A git repository of skills, or a plain folder of them."""

    def __init__(
        self, root: Path | None, repository: Repository | None, results: Iterable[Path] = ()
    ) -> None:
        self.root = root  # None for a bare repository
        self.repository = repository  # None for a plain folder
        self.result_folders = tuple(results)
        self.contents = Contents(root, repository)
        self._last_scan: Scan | None = None

    @classmethod
    def open(cls, path: str | Path = ".", results: Iterable[Path] = ()) -> Self:
        """Open the library that holds `path`. `results` are folders of eval results outside git."""
        folder = Path(path).resolve()
        if not folder.is_dir():
            raise WorkbenchError(f"{path} is not a folder", "Name a clone or a folder of skills.")
        try:
            repository = Repository.open(folder)
        except NotARepository:
            if not _holds_skills(folder):
                raise WorkbenchError(
                    f"{folder} is not a git repository and holds no SKILL.md",
                    "Name a skill library, or try `workbench demo`.",
                ) from None
            return cls(folder, None, results)
        if _is_untracked_corner(repository, folder):
            return cls(folder, None, results)
        return cls(repository.root, repository, results)

    @property
    def location(self) -> Path:
        return self.contents.location

    @property
    def name(self) -> str:
        return self.location.name

    def require_repository(self) -> Repository:
        return self.contents.require_repository()

    def settings(self, commit: str | None = None) -> Settings:
        """The settings in a commit; by default those in the working tree, or at HEAD when bare."""
        if commit is None and self.root is not None:
            path = self.root / CONFIG
            present = path.is_file() and path.resolve() == path
            return parse_settings(_named(CONFIG, path) if present else None)
        repository = self.require_repository()
        return parse_settings(repository.file_at(repository.resolve(commit or "HEAD"), CONFIG))

    def scan(
        self,
        base: str | None = None,
        worktree: bool = False,
        settings: Settings | None = None,
        progress: Callable[[ScanProgress], None] | None = None,
        head: str | None = None,
        uncommitted_runs: bool = True,
        cases: bool = True,
    ) -> Report:
        """Every version up to `head` with its alerts; with `base`, the net change since that ref.

        That view has the settings of `base`, as the gate does, so that both find the same alerts.
        Run records count before they are committed, unless `uncommitted_runs` is off.
        Without `cases`, suite changes lack their `before` and `after`, and a repeat is much quicker.
        """
        self._last_scan = Scan(self.contents, self._view(base, head, worktree, settings, uncommitted_runs))
        return self._last_scan.report(progress, cases)

    def scan_change(
        self, base: str, head: str | None = None, worktree: bool = False, settings: Settings | None = None
    ) -> Report:
        """The versions that `scan` gives for `base`, sooner when the cache is empty.

        Other skills may be left unread: they are listed, but with none of their cases, trends or problems.
        Run records count only once committed, unless `worktree`.
        """
        view = self._view(base, head, worktree, settings, uncommitted_runs=False)
        return Scan(self.contents, view, may_focus=True).report()

    def windows(self, skill_key: str) -> "tuple[Window, ...]":
        """A skill's results, one window for each version that has some, as the last scan saw them."""
        return self._latest_scan().windows(skill_key)

    def run_outcomes(self, skill_key: str) -> tuple[tuple[Outcome, ...], ...]:
        """The outcomes of each of `Skill.points`, as the last scan saw them."""
        return self._latest_scan().run_outcomes(skill_key)

    def states(
        self, base: str | None = None, head: str | None = None, worktree: bool = False
    ) -> "ViewStates":
        """Each skill's files and cases where `head` left `base`, and at `head` or in the working tree."""
        return Scan(self.contents, self._view(base, head, worktree)).states()

    def survey(self, head: str | None = None, worktree: bool = False) -> "Survey":
        """The files, cases and results that were found for each skill, and what was left out."""
        return Scan(self.contents, self._view(None, head, worktree)).survey()

    def _latest_scan(self) -> Scan:
        self._last_scan = self._last_scan or Scan(self.contents, self._view(None, None, False))
        return self._last_scan

    def _view(
        self,
        base: str | None,
        head: str | None,
        worktree: bool,
        settings: Settings | None = None,
        uncommitted_runs: bool = True,
    ) -> View:
        settings = settings or self.settings(base or head)
        return pin_view(self.contents, settings, base, head, worktree, self.result_folders, uncommitted_runs)

    def files(self, commit: str | None = None) -> Files:
        """The files of a commit; by default those of the working tree, or of HEAD when bare."""
        return self.contents.files(commit)

    def blob(self, blob: str, limit: int) -> bytes:
        return self.contents.blob(blob, limit)

    def text(self, blob: str) -> str:
        """Any file that a scan names by its blob, committed or not. Raises `Unreadable` if it is no text."""
        return self.contents.text(blob)

    def outline(self, blob: str) -> Outline:
        from workbench.scope.reader import read_skill

        return read_skill(self.text(blob)).outline

    def fingerprint(self) -> tuple[object, ...]:
        """A cheap value that changes when a ref, the settings, trust or a record does."""
        refs = None
        if self.repository:
            refs = self.repository.find("HEAD"), self.repository.git("for-each-ref", "--format=%(objectname)")
        review = sorted(self.root.glob(f"{REVIEW_FOLDER}/*")) if self.root else []
        return refs, *((path.name, _modified(path)) for path in review)


def _holds_skills(folder: Path) -> bool:
    return any(map(is_skill_file, files.folder_files(folder)))


def _is_untracked_corner(repository: Repository, folder: Path) -> bool:
    """A folder of skills that only happens to lie inside a repository, such as one of dotfiles."""
    if repository.root in (None, folder) or repository.git("ls-files", "--", str(folder)):
        return False
    return not any(map(is_skill_file, repository.git("ls-files", "-z").split("\0"))) and _holds_skills(folder)


def _named(name: str, path: Path) -> bytes:
    try:
        return files.read_file(path, limits.YAML_BYTES)
    except Unreadable as error:
        raise WorkbenchError(f"{name}: {error.cause}", error.remedy) from None


def _modified(path: Path) -> int | None:
    try:
        return path.lstat().st_mtime_ns
    except OSError:
        return None
