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


class Committed:
    """`.review/` in one commit."""

    def __init__(self, repository: Repository, commit: str) -> None:
        self.repository, self.commit = repository, commit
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


def uncommitted_records(library: Library) -> dict[str, bytes | Unreadable]:
    """Those in the working tree that HEAD lacks."""
    names = store.record_names(library.root) if library.root else set()
    head = head_of(library) if names else None
    loose = names - head.records.keys() if head else names
    return store.read_records(library.root, loose) if library.root else {}


def read_ledger(
    library: Library, trust: Trust, head: str | None = None, base: str | None = None
) -> tuple[Ledger, list[Problem]]:
    """The records of `head` and of `base`, both commit ids, with those that are not committed yet.

    `head` is by default the checkout, where deleting a committed file does not undo its record.
    """
    repository = library.repository
    checked_out = head_of(library)
    elsewhere = repository and head and not (checked_out and checked_out.commit == head)
    viewed = Committed(repository, head) if repository and head and elsewhere else checked_out
    root = None if elsewhere else library.root
    files = store.read_records(root) if root else uncommitted_records(library)
    deleted = sorted(viewed.records.keys() - files.keys()) if viewed and root else []
    committed: set[str] = set()
    for commit in filter(None, (viewed, Committed(repository, base) if repository and base else None)):
        committed |= commit.records.keys()
        files |= commit.read_records(commit.records.keys() - files.keys())
    entries = {name: examine(name, data, trust) for name, data in files.items()}
    ledger = Ledger(
        each if name in committed else replace(each, committed=False) for name, each in entries.items()
    )
    gone = [f"{RECORDS_FOLDER}/{name}" for name in deleted if codec.id_in(name)]
    return ledger, [Problem(path, "it is gone from the working tree") for path in gone]


def ever_committed(repository: Repository, *revisions: str) -> dict[str, str]:
    """Every record that these commits touched, with the oldest commit that holds it.

    Without `--full-history`, git would skip a side branch whose records a merge dropped.
    """
    log = paths_by_commit(repository, "--full-history", "--diff-filter=AM", *revisions, "--", RECORDS_FOLDER)
    return {record_id: commit for commit, paths in log for record_id in filter(None, map(codec.id_at, paths))}


def paths_by_commit(repository: Repository, *arguments: str) -> list[tuple[str, list[str]]]:
    """The paths that each commit of a `git log` changed, merges included."""
    options = ("-m", "--root", "--no-renames", "--name-only", "-z", "--format=%x01%H")
    commits: list[tuple[str, list[str]]] = []
    for word in repository.git("log", *options, *arguments).split("\0"):
        if word.startswith("\x01"):
            commits.append((word[1:], []))
        elif word.strip():
            commits[-1][1].append(word.strip())
    return commits
