"""Reading `.review/` from the working tree or from a commit."""

from collections.abc import Iterable

from msgspec.structs import replace

from workbench.library.repository import REGULAR_MODES, Repository
from workbench.model import limits
from workbench.model.errors import Problem, Unreadable, WorkbenchError
from workbench.model.records import GUARDED_FILES, RECORDS_FOLDER, REVIEW_FOLDER
from workbench.review import codec, store
from workbench.review.ledger import Ledger, examine
from workbench.review.trust import Trust
from workbench.service.library import Library

NOT_A_FILE = ""  # stands for the blob of a symlink or a submodule
_LINE = ("rev-list", "--first-parent")


class Committed:
    """`.review/` in one commit."""

    def __init__(self, repository: Repository, commit: str) -> None:
        self.repository = repository
        listing = repository.git("ls-tree", "-r", "-z", "--full-tree", commit, "--", REVIEW_FOLDER)
        rows = (row.partition("\t") for row in listing.split("\0") if row)
        self.blobs = {
            path: mode.split()[2] if mode.startswith(REGULAR_MODES) else NOT_A_FILE for mode, _, path in rows
        }
        prefix = f"{RECORDS_FOLDER}/"
        self.records = {
            path.removeprefix(prefix): blob
            for path, blob in self.blobs.items()
            if path.startswith(prefix) and not path.startswith(f"{prefix}.")
        }

    def read(self, blob: str) -> bytes | Unreadable:
        if blob == NOT_A_FILE:
            return Unreadable("it is a symlink or a submodule, not a file")
        try:
            return self.repository.blob(blob, limits.RECORD_BYTES)
        except Unreadable as error:
            return error

    def read_records(self, names: Iterable[str]) -> dict[str, bytes | Unreadable]:
        return {name: self.read(self.records[name]) for name in names}

    def read_guarded(self) -> dict[str, bytes]:
        files = {}
        for path in (REVIEW_FOLDER, RECORDS_FOLDER, *GUARDED_FILES):
            if path in self.blobs:
                content = self.read(self.blobs[path])
                if isinstance(content, Unreadable):
                    raise WorkbenchError(f"{path}: {content.cause}", content.remedy)
                files[path] = content
        return files


def head_of(library: Library) -> Committed | None:
    head = library.repository.find("HEAD") if library.repository else None
    return Committed(library.repository, head) if library.repository and head else None


def guarded_files(library: Library, commit: str | None = None) -> dict[str, bytes]:
    """Trust and settings in a commit; by default in the working tree, or at HEAD when bare."""
    if commit:
        repository = library.require_repository()
        return Committed(repository, repository.resolve(commit)).read_guarded()
    if library.root:
        return store.read_guarded(library.root)
    head = head_of(library)
    return head.read_guarded() if head else {}


def read_ledger(library: Library, trust: Trust) -> tuple[Ledger, list[Problem]]:
    """The records at HEAD and in the working tree. Deleting a committed file does not undo its record."""
    head = head_of(library)
    committed = head.records if head else {}
    files = store.read_records(library.root) if library.root else {}
    absent = sorted(committed.keys() - files.keys())
    if head:
        files |= head.read_records(absent)
    entries = (examine(name, data, trust) for name, data in files.items())
    ledger = Ledger(
        entry if name in committed else replace(entry, committed=False)
        for name, entry in zip(files, entries, strict=True)
    )
    deleted = [name for name in absent if library.root and codec.id_in(name)]
    return ledger, [
        Problem(f"{RECORDS_FOLDER}/{name}", "it is gone from the working tree") for name in deleted
    ]


def ever_committed(repository: Repository, *revisions: str) -> dict[str, str]:
    """Every record that these commits touched, with a commit that holds it.

    Without `--full-history -m`, git would skip a side branch whose records a merge dropped.
    """
    options = ("--full-history", "-m", "--root", "--no-renames", "--name-only", "--diff-filter=AM")
    log = repository.git("log", *options, "-z", "--format=%x01%H", *revisions, "--", RECORDS_FOLDER)
    found = {}
    commit = ""
    for word in log.split("\0"):
        if word.startswith("\x01"):
            commit = word[1:]
        elif record_id := codec.id_in(word.strip().removeprefix(f"{RECORDS_FOLDER}/")):
            found[record_id] = commit  # the oldest wins: it is the one that was signed
    return found


def arrival(repository: Repository, head: str, record_id: str) -> str | None:
    """The commit of the first-parent line that brought a record in."""
    return next(iter(repository.git(*_LINE, head, "--", codec.path_of(record_id)).split()[-1:]), None)


def commits_from(repository: Repository, head: str, record_id: str) -> frozenset[str]:
    """That commit and those after it; none while the record is uncommitted."""
    first = arrival(repository, head, record_id)
    return frozenset([first, *repository.git(*_LINE, head, f"^{first}").split()] if first else ())
