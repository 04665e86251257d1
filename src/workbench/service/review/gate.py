"""The merge gate."""

import dataclasses
import shlex
import time
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from workbench.analysis.alerts import KINDS
from workbench.analysis.queue import ranked
from workbench.model.findings import Version
from workbench.model.oversight import Blocker, GateResult
from workbench.model.review import AlertReview, Commitment
from workbench.model.settings import GateSettings, Settings
from workbench.review import store
from workbench.review.basis import ReviewBasis
from workbench.review.binding import ends
from workbench.review.fold import Reviews
from workbench.review.remedies import command, remedies
from workbench.review.report_index import ReportIndex
from workbench.review.roadmaps import roadmaps
from workbench.service.library import Library
from workbench.service.review.folding import basis_for
from workbench.service.review.gate_ledger import GateLedger
from workbench.text.phrases import counted


def run_gate(library: Library, base: str, worktree: bool = False, now: float | None = None) -> GateResult:
    """Judge the net change since `base`. Only what is committed counts, unless `worktree`.

    Raises `WorkbenchError` when there is no such base, or the history does not reach it.
    """
    now = time.time() if now is None else now
    evidence = GateLedger(library, base, worktree, now)
    settings = library.settings(evidence.tip_commit)
    report = library.scan(base=base, worktree=worktree, settings=settings)
    reviews = Reviews(basis_for(library, report, evidence.ledger, settings, now))
    found = tuple(reviews[entry.alert.id] for entry in ranked(report.versions))
    view = f"--base {shlex.quote(base)}{' --worktree' if worktree else ''}"
    blockers = [
        *evidence.blockers,
        *(Blocker("unreadable", each.path, each.message) for each in report.problems if each.blocking),
        *(_alert_blocker(review, reviews, view) for review in found if _blocks(review, settings.gate)),
        *_outlived_rejections(reviews.basis, found),
        *_roadmap_blockers(library, reviews, evidence, settings, worktree),
    ]
    notes = [
        *evidence.notes,
        *(f"{each.path}: {each.message}" for each in report.problems if not each.blocking),
    ]
    if (
        library.root
        and not worktree
        and (left_out := store.record_names(library.root) - evidence.files.keys())
    ):
        notes.append(f"Not counted: {counted(len(left_out), 'uncommitted record')}. Commit .review/.")
    return GateResult(base, found, tuple(blockers), tuple(notes))


def _blocks(review: AlertReview, settings: GateSettings) -> bool:
    if review.state in ("settled", "rejected"):
        return review.state == "rejected"
    return KINDS[review.alert.level].blocks(replace(review.alert, advisory=review.advisory), settings)


def _alert_blocker(review: AlertReview, reviews: Reviews, view: str) -> Blocker:
    sentences = [f"{review.alert.level} {review.alert.id} is {review.state}", review.alert.summary]
    if review.decision:
        sentences.append(f"{review.decision.record.signer} wrote: {review.decision.record.fields['note']}")
    if review.lapsed:
        sentences.append(review.lapsed[0].upper() + review.lapsed[1:])
    if review.new_gaps:
        sentences.append("The workbench now sees more in this change than when it was signed")
    elif review.stale or any(gap.stale for gap in review.gaps):
        sentences.append("An edit made its sign-off stale; --again reuses that text")
    message = ". ".join(sentence.rstrip(".") for sentence in (*sentences, f"It needs {review.needs}"))
    return Blocker(
        "alert", review.version.path, message, remedies(reviews, review.alert.id, view), review.alert.id
    )


def _outlived_rejections(basis: ReviewBasis, reviews: Sequence[AlertReview]) -> Iterator[Blocker]:
    """New results can make an alert vanish, but the content that was rejected is still the same."""
    shown = {signed.id for review in reviews for signed in review.standing}
    for signed in basis.ledger.of_kind("reject"):
        if signed.id in shown or signed.id in basis.successors:
            continue
        about, record = signed.about, signed.record
        for version in basis.index.versions_of(about):
            message = f"{record.signer} rejected this content: {record.fields['note']}"
            yield Blocker("alert", version.path, message, (command("revoke", signed.short_id),))


def _roadmap_blockers(
    library: Library, reviews: Reviews, evidence: GateLedger, settings: Settings, worktree: bool
) -> list[Blocker]:
    basis = reviews.basis
    waiting = [
        (roadmap, version)
        for roadmap in reviews.commitments.values()
        if (roadmap.kind, roadmap.status) == ("roadmap", "live")
        for version in basis.index.history(roadmap.skill_key)
        if _is_next_version(version, roadmap, evidence)
    ]
    if not waiting:
        return []
    # The case may have passed in a change that is already merged, which only the history shows.
    history = ReportIndex(library.scan(worktree=worktree, settings=settings), basis.index.shallow)
    met = {
        each.signed.id for each in roadmaps(dataclasses.replace(basis, index=history)) if each.status == "met"
    }
    return [
        _roadmap_blocker(roadmap, version, basis.index.shallow)
        for roadmap, version in waiting
        if roadmap.signed.id not in met
    ]


def _is_next_version(version: Version, roadmap: Commitment, evidence: GateLedger) -> bool:
    """New results, a plain move, retirement and an edit before the roadmap is merged are not."""
    about = roadmap.signed.about
    before, after = ends(version, about.digests)
    if version.kind == "retired" or version.content == version.previous_content:
        return False
    if after == about.after != before:  # the very change that it was signed for
        return False
    return evidence.is_on_base(roadmap.signed.id) or before == about.after


def _roadmap_blocker(roadmap: Commitment, version: Version, shallow: bool) -> Blocker:
    message = f"roadmap {roadmap.signed.short_id} is open: {roadmap.detail}"
    if shallow:
        message += ", and this shallow clone cannot show whether it already has"
        return Blocker("history", version.path, message, ("git fetch --unshallow",))
    message += ". Commit results in which it passes, or close the roadmap"
    return Blocker("roadmap", version.path, message, (command("verdict", roadmap.signed.short_id),))
