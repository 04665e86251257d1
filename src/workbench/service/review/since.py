"""What changed since a reviewer signed, and what they can simply sign again."""

import re

from workbench.library.history import tree_changes
from workbench.library.paths import folder_of
from workbench.model.findings import Report, Version
from workbench.model.history import UNCOMMITTED, FileChange
from workbench.model.review import AlertReview, GapReview, Signed, SinceSigned
from workbench.review.facts import is_unchanged
from workbench.review.fields import redraft
from workbench.service.library import Library
from workbench.service.review.arrivals import Arrivals

_COMMIT_ID = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")


def since_signed(library: Library, report: Report, review: AlertReview) -> SinceSigned | None:
    waiting = [each for each in review.gaps if not each.answers]
    stale = {each.id: each for each in (*(gap.stale for gap in waiting), review.stale) if each}
    if not stale:
        return None
    untouched = {each.gap.id: each.stale for each in waiting if each.stale and _is_untouched(each)}
    drafts = [redraft(signed, signed.record.kind, gap_id) for gap_id, signed in untouched.items()]
    if review.stale and len(untouched) == len(waiting):
        drafts.append(redraft(review.stale, review.stale.record.kind, review.alert.id))
    commit = _signed_commit(library, report, [*stale.values()][-1])
    return SinceSigned(
        records=tuple(stale.values()),
        commit=commit,
        changes=_changes(library, report, review.version, commit) if commit else (),
        untouched=tuple(each.gap for each in waiting if each.gap.id in untouched),
        touched=tuple(each.gap for each in waiting if each.gap.id not in untouched),
        drafts=tuple(drafts),
    )


def _is_untouched(review: GapReview) -> bool:
    return review.stale is not None and any(
        is_unchanged(fact, review.gap) for fact in review.stale.about.facts
    )


def _signed_commit(library: Library, report: Report, signed: Signed) -> str | None:
    """The one that the record names or, if that was rewritten and is gone, the one that added the record."""
    named = signed.record.commit
    found = library.repository.find(named) if library.repository and _COMMIT_ID.fullmatch(named) else None
    return found or Arrivals(library, report.head).commit(signed.id)


def _changes(library: Library, report: Report, version: Version, commit: str) -> tuple[FileChange, ...]:
    repository = library.require_repository()
    folders = {folder_of(path) for path in (version.path, version.previous_path or version.path)}
    places = folders | {each.path for each in version.suite_changes if each.path}
    places |= {each.path for each in version.files}

    def tree(at: str) -> dict[str, str]:
        return {path: blob for place in places for path, blob in repository.tree(at, place).items()}

    if version.commit != UNCOMMITTED:
        return tree_changes(
            tree(commit), tree(report.head if report.base and report.head else version.commit)
        )
    edited = tree(report.head or commit) | {each.path: each.new or "" for each in version.files}
    return tree_changes(tree(commit), {path: blob for path, blob in edited.items() if blob})
