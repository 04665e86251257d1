"""What earlier decisions still ask of a change, beyond its own alerts."""

import dataclasses
import shlex
from collections.abc import Iterator, Sequence

from workbench.library.paths import folder_of
from workbench.model.findings import Gap, Version
from workbench.model.oversight import Blocker
from workbench.model.review import AlertReview, Commitment, Signed
from workbench.review.basis import ReviewBasis
from workbench.review.binding import ends
from workbench.review.facts import is_alike
from workbench.review.fields import gist_of
from workbench.review.fold import Reviews
from workbench.review.remedies import command
from workbench.review.report_index import ReportIndex
from workbench.review.roadmaps import roadmaps
from workbench.service.review.blind_spots import UNSHALLOW
from workbench.service.review.change import ProposedChange
from workbench.service.review.gate_ledger import GateLedger


def outlived_rejections(basis: ReviewBasis, reviews: Sequence[AlertReview]) -> Iterator[Blocker]:
    """New results can make an alert vanish while the change still holds what was rejected."""
    shown = {signed.id for review in reviews for signed in review.rejections}
    for signed in basis.ledger.of_kind("reject"):
        if signed.id in shown or signed.id in basis.successors:
            continue
        for version in basis.index.history(basis.skill_of(signed)):
            if version in basis.index.versions_of(signed.about) or _still_narrows(version, signed):
                message = f"{signed.record.signer} rejected this: {gist_of(signed.record)}"
                yield Blocker("alert", version.path, message, (command("revoke", signed.short_id),))


def _still_narrows(version: Version, rejection: Signed) -> bool:
    narrowed = [Gap("", "exclusion", new.clause.text, "") for new in version.exclusions_added]
    narrowed += [Gap("", "capability", lost.text, "") for lost in version.capabilities_removed]
    return any(is_alike(fact, gap) for fact in rejection.about.facts for gap in narrowed)


def spent_sign_offs(change: ProposedChange, reviews: Sequence[AlertReview]) -> Iterator[Blocker]:
    """A branch that left the base early cannot see that its edit has since been merged and taken back."""
    settled = {review.version.skill_key: review.version for review in reviews if review.state == "settled"}
    moved_on = [version for version in settled.values() if _was_touched_on_the_base(change, version)]
    on_base = change.library.scan(settings=change.settings, head=change.tip).versions if moved_on else ()
    for version in moved_on:
        history = [each for each in on_base if each.skill_key == version.skill_key]
        stood = sum(each.previous_content != each.content == version.content for each in history)
        if stood > version.stood and history[-1].content != version.content:
            message = (
                f"its sign-off is spent: this content has stood on {change.base} and was changed since. "
                "Bring the branch up to date, and have it reviewed again"
            )
            yield Blocker("alert", version.path, message, (f"git merge {shlex.quote(change.base)}",))


def _was_touched_on_the_base(change: ProposedChange, version: Version) -> bool:
    """A cheap test, which spares most gates a second scan."""
    if change.tip == change.fork:
        return False
    paths = {folder_of(version.path) or ".", *(each.path for each in version.suite_changes)} - {""}
    since_fork = ("--first-parent", "--max-count=1", change.tip, f"^{change.fork}")
    return bool(change.repository.git("rev-list", *since_fork, "--", *sorted(paths)))


def waiting_roadmaps(change: ProposedChange, reviews: Reviews, ledger: GateLedger) -> list[Blocker]:
    basis = reviews.basis
    waiting = [
        (roadmap, version)
        for roadmap in reviews.commitments.values()
        if (roadmap.kind, roadmap.status) == ("roadmap", "live")
        for version in basis.index.history(roadmap.skill_key)
        if _is_next_version(version, roadmap, ledger)
    ]
    if not waiting:
        return []
    # The case may have passed in a change that is already merged, which only the history shows.
    history = ReportIndex(change.history(), basis.index.shallow)
    met = {
        each.signed.id for each in roadmaps(dataclasses.replace(basis, index=history)) if each.status == "met"
    }
    return [
        _roadmap_blocker(roadmap, version, basis.index.shallow)
        for roadmap, version in waiting
        if roadmap.signed.id not in met
    ]


def _is_next_version(version: Version, roadmap: Commitment, ledger: GateLedger) -> bool:
    """New results, a plain move, retirement and an edit before the roadmap is merged are not."""
    about = roadmap.signed.about
    before, after = ends(version, about.digests)
    if version.kind == "retired" or version.content == version.previous_content:
        return False
    if after == about.after != before:  # the very change that it was signed for
        return False
    return ledger.is_on_base(roadmap.signed.id) or before == about.after


def _roadmap_blocker(roadmap: Commitment, version: Version, shallow: bool) -> Blocker:
    message = f"roadmap {roadmap.signed.short_id} is open: {roadmap.detail}"
    if shallow:
        message += ", and this shallow clone cannot show whether it already has"
        return Blocker("history", version.path, message, (UNSHALLOW,))
    message += ". Commit results in which it passes, or close the roadmap"
    return Blocker("roadmap", version.path, message, (command("verdict", roadmap.signed.short_id),))
