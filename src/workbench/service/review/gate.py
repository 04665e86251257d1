"""The merge gate."""

import time
from collections.abc import Iterator

from msgspec.structs import replace

from workbench.analysis.alerts import KINDS
from workbench.analysis.queue import ranked
from workbench.model.findings import Report
from workbench.model.oversight import Blocker, GateResult, GateVerdict
from workbench.model.review import AlertReview
from workbench.model.settings import GateSettings
from workbench.review.clearing import location, ways_to_clear
from workbench.review.fields import gist_of
from workbench.review.fold import Reviews
from workbench.review.remedies import remedies
from workbench.service.library import Library
from workbench.service.review import blind_spots
from workbench.service.review.change import ProposedChange
from workbench.service.review.folding import basis_for
from workbench.service.review.gate_ledger import GateLedger
from workbench.service.review.owners import Ownership
from workbench.service.review.past_decisions import outlived_rejections, spent_sign_offs, waiting_roadmaps
from workbench.text.phrases import counted


def run_gate(
    library: Library, base: str, worktree: bool = False, now: float | None = None, head: str | None = None
) -> GateResult:
    """Judge the net change from `base` to `head`, by default HEAD.

    Only what is committed counts, unless `worktree`.
    Raises `WorkbenchError` when there is no such base, or the history does not reach it.
    """
    change = ProposedChange(library, base, head, worktree)
    return _judge(change, GateLedger(change, time.time() if now is None else now))


def gate_verdict(
    library: Library, base: str, worktree: bool = False, now: float | None = None, head: str | None = None
) -> GateVerdict:
    """The gate in brief, and whether committing the reviewer's records is all that it lacks."""
    now = time.time() if now is None else now
    change = ProposedChange(library, base, head, worktree)
    ledger = GateLedger(change, now)
    result = _judge(change, ledger)
    only_uncommitted = bool(
        result.exit_status
        and ledger.uncommitted
        and not _judge(change, GateLedger(change, now, with_uncommitted=True)).exit_status
    )
    return GateVerdict(
        exit_status=result.exit_status,
        headline="passes once the records are committed" if only_uncommitted else result.headline,
        reasons=tuple(f"{blocker.place}: {blocker.message}" for blocker in result.blockers),
        advisory=len(result.advisory),
        uncommitted=len(ledger.uncommitted),
        only_uncommitted=only_uncommitted,
    )


def _judge(change: ProposedChange, ledger: GateLedger) -> GateResult:
    report, settings = change.report, change.settings
    basis = basis_for(change.library, report, ledger.ledger, settings, ledger.now, ledger.trust, change.tip)
    reviews = Reviews(basis)
    found = tuple(reviews[entry.alert.id] for entry in ranked(report.versions))
    cut_off = blind_spots.is_cut_off(change.repository, change.fork)
    ownership = Ownership(change.library, change.tip, settings.policy)

    def signers(review: AlertReview) -> tuple[str, ...]:
        """Those whom the policy allows, the skill's owners first."""
        able = [name for name in ledger.trust.reviewers if basis.policies.may_sign(name, review.version)]
        return tuple(sorted(able, key=lambda name: not ownership.is_mine(name, review.version.path)))

    blockers = (
        *ledger.blockers,
        *(Blocker("unreadable", each.path, each.message) for each in report.problems if each.blocking),
        *(blind_spots.hidden_history(report) if cut_off else ()),
        *(
            _alert_blocker(review, reviews, change, signers(review))
            for review in sorted(found, key=lambda review: review.state != "rejected")
            if _blocks(review, settings.gate)
        ),
        *outlived_rejections(basis, found),
        *spent_sign_offs(change, found),
        *waiting_roadmaps(change, reviews, ledger),
    )
    return GateResult(change.base, found, blockers, (*ledger.notes, *_notes(change, report, ledger, cut_off)))


def _blocks(review: AlertReview, settings: GateSettings) -> bool:
    if review.state in ("settled", "rejected"):
        return review.state == "rejected"
    return KINDS[review.alert.level].blocks(replace(review.alert, advisory=review.advisory), settings)


def _alert_blocker(
    review: AlertReview, reviews: Reviews, change: ProposedChange, signers: tuple[str, ...]
) -> Blocker:
    alert, version = review.alert, review.version
    places = [location(gap, version) for gap in alert.gaps]
    return Blocker(
        kind="alert",
        path=version.path,
        message=". ".join(sentence.rstrip(".") for sentence in _sentences(review) if sentence),
        commands=remedies(reviews, alert.id, change.flags),
        alert=alert.id,
        line=next((line for path, line in places if path == version.path and version.blob), None),
        clears=ways_to_clear(review, change.flags),
        signers=signers,
    )


def _sentences(review: AlertReview) -> Iterator[str]:
    yield f"{review.alert.level} {review.alert.id} is {review.state}"
    for signed in review.rejections:
        yield f"{signed.record.signer} wrote in {signed.short_id}: {gist_of(signed.record)}"
    yield review.alert.summary
    yield "" if review.rejections else review.why
    yield review.lapsed[:1].upper() + review.lapsed[1:]
    if review.new_gaps:
        yield "The workbench now sees more in this change than when it was signed"
    elif review.stale and review.stale.about.after == review.version.content:
        yield "Its earlier sign-off is spent, since this content has stood on the base before"
    elif review.stale or any(gap.stale for gap in review.gaps):
        yield f"An edit made its sign-off stale; `workbench since {review.alert.id}` shows what changed"
    yield f"It needs {review.needs}"


def _notes(change: ProposedChange, report: Report, ledger: GateLedger, cut_off: bool) -> Iterator[str]:
    yield from (f"{each.path}: {each.message}" for each in report.problems if not each.blocking)
    head = None if change.worktree else change.head_commit
    for path in blind_spots.changed_submodules(change.repository, change.fork, head):
        yield f"Not read: {path} is a submodule that this change alters. Gate it in its own repository."
    if cut_off:
        yield f"Not read: the history that this shallow clone hides. Run `{blind_spots.UNSHALLOW}`."
    if ledger.uncommitted:
        records = counted(len(ledger.uncommitted), "uncommitted record")
        yield f"Not counted: {records}. Run `workbench commit {change.flags}`."
