"""Committing a reviewer's records, and only them. Pushing is left to the reviewer."""

import shlex
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from workbench.library import committing
from workbench.library.repository import Repository
from workbench.model.errors import WorkbenchError
from workbench.model.findings import Report
from workbench.model.oversight import CommitPlan
from workbench.model.records import GUARDED_FILES
from workbench.model.review import LedgerEntry
from workbench.model.runs import RUNS_FOLDER
from workbench.review import codec, store
from workbench.review.basis import ReviewBasis
from workbench.review.trust import Trust, digests
from workbench.service.library import Library
from workbench.service.review import sources
from workbench.service.review.folding import current_basis
from workbench.service.review.signers import working_tree
from workbench.text.phrases import counted, listed
from workbench.text.safe import excerpt

_UNFINISHED = ("MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD")
_PULL_REQUEST_FOLDERS = ("pr/", "pull/", "merge-requests/")


class _Target(Struct, frozen=True):
    branch: str
    remote: str  # "" when the repository has none
    commit: str  # of the ref as it was named, which may be the remote's


def plan_commit(
    library: Library, report: Report, base: str | None = None, head: str | None = None, to_base: bool = False
) -> CommitPlan:
    """Plan one commit of the uncommitted records that belong to `report`, the view of `base` and `head`.

    It goes to the reviewed branch; or to the base, if `to_base` or if `head` is no branch that could be
    pushed to, as with a pull request from a fork.
    """
    root, repository = working_tree(library), library.require_repository()
    target = None if to_base else _target(repository, head or "HEAD")
    to_base = target is None
    target = target or (_target(repository, base) if base else None)
    if target is None:
        raise WorkbenchError("there is no branch to commit to", "Check one out, or name one with --base.")
    tip = repository.find(f"refs/heads/{target.branch}")
    parent = _parent(repository, target, tip)
    basis, _ = current_basis(library, report, report.settings, time.time())
    there = sources.Committed(repository, parent)
    entries = [
        each for each in _belonging(basis, whole=head is None and not to_base) if each.path not in there.blobs
    ]
    companions = _companions(library, root, there) if _is_current(repository, target.branch) else []
    if not (entries or companions):
        raise WorkbenchError("no record of this change waits to be committed", "Sign one first.")
    borrowed = _borrowed(repository, report, basis, entries, there)
    return CommitPlan(
        branch=target.branch,
        parent=parent,
        tip=tip,
        paths=(*companions, *sorted(each.path for each in entries), *sorted(borrowed)),
        message=_message(entries),
        push=shlex.join(["git", "push", target.remote, target.branch]) if target.remote else "",
        to_base=to_base,
        borrowed=borrowed,
    )


def commit_records(library: Library, plan: CommitPlan) -> str:
    """Returns the commit. Records that went to another branch leave the working tree."""
    root, repository = working_tree(library), library.require_repository()
    own = [path for path in plan.paths if path not in plan.borrowed]
    blobs = committing.store_blobs(repository, root, own) | plan.borrowed
    commit = committing.commit_blobs(repository, plan.parent, blobs, plan.message)
    is_current = _is_current(repository, plan.branch)
    committing.move_branch(repository, plan.branch, commit, plan.tip)
    if is_current:
        store.write(root, {path: repository.blob(blob) for path, blob in plan.borrowed.items()})
        committing.stage(repository, blobs)
    for path in [] if is_current else own:
        with suppress(OSError):
            (root / path).unlink()
    return commit


def _target(repository: Repository, ref: str) -> _Target | None:
    full = repository.git("rev-parse", "--symbolic-full-name", "--verify", "--end-of-options", ref).strip()
    remotes = repository.git("remote").split()
    if full.startswith("refs/heads/"):
        branch = full.removeprefix("refs/heads/")
        candidates = repository.config(f"branch.{branch}.remote"), "origin", *remotes
        remote = next((each for each in candidates if each and each in remotes), "")
        return _Target(branch, remote, repository.resolve(full))
    for remote in remotes:
        branch = full.removeprefix(f"refs/remotes/{remote}/")
        if branch != full and not branch.startswith(_PULL_REQUEST_FOLDERS):
            return _Target(branch, remote, repository.resolve(full))
    return None


def _parent(repository: Repository, target: _Target, tip: str | None) -> str:
    """The local branch if it holds all that was reviewed; else the remote's, if it can be moved there."""
    is_current = _is_current(repository, target.branch)
    if is_current and any(map(repository.find, _UNFINISHED)):
        raise WorkbenchError(f"git is part of the way through a merge on {target.branch}", "Finish it first.")
    if not is_current and f"branch refs/heads/{target.branch}\n" in repository.git(
        "worktree", "list", "--porcelain"
    ):
        raise WorkbenchError(f"{target.branch} is checked out in another working tree", "Sign there instead.")
    if tip is None:
        return target.commit
    common = repository.merge_base(tip, target.commit)
    if common == target.commit:
        return tip
    if common == tip and not is_current:
        return target.commit
    raise WorkbenchError(
        f"your {target.branch} lacks commits that {target.remote} has", "Bring it up to date, then commit."
    )


def _is_current(repository: Repository, branch: str) -> bool:
    return repository.git("branch", "--show-current").strip() == branch


def _belonging(basis: ReviewBasis, whole: bool) -> list[LedgerEntry]:
    """A reviewer may have signed for several branches. Each gets the records about the skills it changes."""
    changed = {version.skill_key for version in basis.index.report.versions}

    def belongs(entry: LedgerEntry) -> bool:
        about = entry.record.about if entry.record else None
        if about is None or basis.index.report.base is None:
            return whole or about is not None
        return basis.index.skill_of(about) in changed or (
            whole and bool(entry.record and entry.record.target)
        )

    loose = {entry.id: entry for entry in basis.ledger.entries if entry.sound and not entry.committed}
    chosen = {record_id for record_id, entry in loose.items() if belongs(entry)}
    named = basis.ledger.ancestors(*chosen)
    return [entry for record_id, entry in loose.items() if record_id in chosen or record_id in named]


def _companions(library: Library, root: Path, there: sources.Committed) -> list[str]:
    """Trust files that a record approves or that `init` made, runs, and the ledger's own git files."""
    files, committed = store.read_guarded(root), there.read_guarded()
    ledger, _ = sources.read_ledger(library, Trust(files))
    approved = not committed or any(
        signed.record.files == digests(files) and not ledger.by_id[signed.id].committed
        for signed in ledger.of_kind("trust")
    )
    guarded = [
        path for path in GUARDED_FILES if approved and path in files and files[path] != committed.get(path)
    ]
    runs = there.repository.git("ls-files", "-z", "--others", "--exclude-standard", "--", RUNS_FOLDER)
    return [
        *guarded,
        *(path for path in runs.split("\0") if path and not (root / path).is_symlink()),
        *(path for path in store.read_present(root, store.GIT_FILES) if path not in there.blobs),
    ]


def _borrowed(
    repository: Repository,
    report: Report,
    basis: ReviewBasis,
    entries: Sequence[LedgerEntry],
    there: sources.Committed,
) -> dict[str, str]:
    """Records that these name, committed on the other side. Without them the ledger would have a hole."""
    named = set(map(codec.path_of, basis.ledger.ancestors(*(entry.id for entry in entries))))
    sides = (sources.Committed(repository, commit) for commit in (report.head, report.base_tip) if commit)
    return {
        path: side.blobs[path] for side in sides for path in (named & side.blobs.keys()) - there.blobs.keys()
    }


def _message(entries: Sequence[LedgerEntry]) -> str:
    records = [entry.record for entry in entries if entry.record]
    skills = sorted({excerpt(record.about.skill, 40) for record in records if record.about})
    signers = sorted({excerpt(record.signer, 60) for record in records})
    subject = f"Review {listed(skills, 2)}" if skills else "Update the review ledger"
    return f"{subject}\n\n{counted(len(records), 'record')} by {listed(signers)}." if records else subject
