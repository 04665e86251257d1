"""What a form or a command needs to take an alert from open to settled."""

import threading
import time
from collections.abc import Callable, Iterable
from functools import cached_property

from workbench.model.evals import Case
from workbench.model.findings import Report
from workbench.model.oversight import Rollup
from workbench.model.records import ANSWERS, DECISIONS, Draft, RecordKind
from workbench.model.review import (
    Commitment,
    Option,
    Questions,
    ReviewState,
    Signed,
    SinceSigned,
    WalkthroughStep,
)
from workbench.model.settings import Settings
from workbench.review import batches, options
from workbench.review.compose import FIND_IDS, FIND_RECORDS, Refused
from workbench.review.fields import redraft
from workbench.review.fold import Reviews, fold
from workbench.review.policy import long_overrides
from workbench.review.report_index import by_prefix
from workbench.review.rollup import roll_up
from workbench.review.voices import questions
from workbench.review.walkthrough import walk_through
from workbench.service.library import Library
from workbench.service.review.drafts import Drafts
from workbench.service.review.folding import current_basis
from workbench.service.review.signers import Batch, Identity
from workbench.service.review.since import since_signed


class Desk:
    """A report with the ledger as it stood when the desk was made. Make a new one after signing.

    Signing takes three calls: `signers.identify`, `Desk.prepare` and `signers.sign`.
    Threads may share a desk: the calls that read the repository take turns.
    """

    def __init__(
        self,
        library: Library,
        report: Report,
        settings: Settings | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.library = library
        self.report = report
        self.clock = clock
        self._reading = threading.Lock()
        self._settings = settings or report.settings
        self._basis, self._problems = current_basis(library, report, self._settings, clock())

    @cached_property
    def state(self) -> ReviewState:
        return fold(self._reviews, self._problems)

    @cached_property
    def drafts(self) -> Drafts:
        drafts = Drafts(self.library)
        drafts.carry_over(self.current_id)
        return drafts

    def current_id(self, id: str) -> str:
        """Today's id for a gap or alert that the first release named so. Any other id stays as it is."""
        return self._basis.index.current_id(id)

    def stranded_drafts(self, kind: RecordKind | None = None) -> list[Draft]:
        """Released drafts whose gap or alert was not found. Show their text; it may be about any skill."""
        index, kinds = self._basis.index, ANSWERS if kind in ANSWERS else (kind,)
        drafts = (draft for draft in self.drafts.released() if kind is None or draft.kind in kinds)
        return [draft for draft in drafts if not (draft.target in index.gaps or draft.target in index.alerts)]

    def options(self, alert_id: str) -> list[Option]:
        """Each decision, and `match`, with why it is or is not available."""
        with self._reading:
            return options.options(self._reviews, alert_id)

    def dead_end(self, kind: RecordKind, alert_id: str) -> str:
        """What rules a decision out even once the gaps are answered, or ""."""
        with self._reading:
            return options.dead_end(kind, self._reviews[alert_id], self._reviews)

    def spread(self, draft: Draft, same: bool = False) -> list[Draft]:
        """One draft for each alert of an event or, with `same`, for each gap that holds the same fact."""
        return batches.spread(draft, self._reviews, same)

    def since_signed(self, alert_id: str) -> SinceSigned | None:
        """None unless an edit has made some of the alert's records stale."""
        review = self._reviews[by_prefix(alert_id, self._basis.index.alerts, "alert", FIND_IDS)]
        with self._reading:
            return since_signed(self.library, self.report, review)

    def like(self, kind: RecordKind, target: str, record_id: str) -> Draft:
        """A draft that starts from what was written in any earlier record."""
        records = {signed.id: signed for signed in self._basis.ledger.sound}
        return redraft(records[by_prefix(record_id, records, "record", FIND_RECORDS)], kind, target)

    def questions(self, gap_id: str, voice: str) -> Questions:
        gaps = self._basis.index.gaps
        return questions(gaps[by_prefix(gap_id, gaps, "gap", FIND_IDS)][2].kind, voice)

    def roadmap_cases(self, alert_id: str) -> list[tuple[Case, str]]:
        """Each case added by or after the change, with why it cannot carry a roadmap, or ""."""
        with self._reading:
            return options.roadmap_cases(self._basis, self._reviews[alert_id])

    def roadmap_warnings(self, alert_id: str, case: Case) -> list[str]:
        """Reasons to doubt a case that the rules allow: trivial, a near copy, or not yet measured."""
        from workbench.analysis.discrimination import roadmap_warnings
        from workbench.service.discrimination import case_qualities

        skill = self._reviews[alert_id].version.skill_key
        history = self._basis.index.history(skill)
        others = {outcome.case: outcome.input for version in history for outcome in version.outcomes}
        others |= {each.case: each.after.input for v in history for each in v.suite_changes if each.after}
        with self._reading:
            return roadmap_warnings(case.id, case.input, case_qualities(self.library, skill), others)

    def walk_through(self, commitment: Commitment) -> list[WalkthroughStep]:
        return walk_through(self._basis, commitment)

    def rollup(self) -> Rollup:
        return roll_up(self.report, self.state)

    def draft(self, kind: RecordKind, target: str) -> Draft:
        """What a form starts with: the saved draft, else the text of a stale record, else nothing."""
        return self.drafts.load(kind, target) or self.offer(kind, target) or self._blank(kind, target)

    def _blank(self, kind: RecordKind, target: str) -> Draft:
        if kind == "override" and (earlier := options.earlier_overrides(self._basis, self._reviews[target])):
            return Draft(kind, target, {"extends": earlier[0].short_id})
        return Draft(kind, target)

    def offer(self, kind: RecordKind, target: str) -> Draft | None:
        """The text of a stale record, to sign again."""
        stale = self.stale(kind, target)
        return redraft(stale, kind, target) if stale else None

    def stale(self, kind: RecordKind, target: str) -> Signed | None:
        """The record of this kind that was signed for the same gap or alert before an edit."""
        index, found = self._basis.index, None
        if kind in ANSWERS:
            _, alert, gap = index.gaps[by_prefix(target, index.gaps, "gap", FIND_IDS)]
            found = next(each.stale for each in self._reviews[alert.id].gaps if each.gap.id == gap.id)
        elif kind in DECISIONS:
            found = self._reviews[by_prefix(target, index.alerts, "alert", FIND_IDS)].stale
        return found if found and found.record.kind == kind else None

    def prepare(self, drafts: Iterable[Draft], identity: Identity) -> Batch:
        """Check the drafts in order, each as if those before it were signed. Raises `Refused`.

        A decision whose target is an event becomes one record for each of its alerts.
        """
        with self._reading:
            return self._prepare(tuple(drafts), identity)

    def _prepare(self, drafts: tuple[Draft, ...], identity: Identity) -> Batch:
        # Another terminal may have signed since this desk was made.
        basis, _ = current_basis(self.library, self.report, self._settings, self.clock())
        reviews = Reviews(basis)
        each = [one for draft in drafts for one in batches.spread(draft, reviews)]
        try:
            records = tuple(batches.compose_all(each, basis, identity.name))
        except UnicodeError:
            raise Refused("the text is not valid UTF-8", "Check the locale.") from None
        return Batch(identity, records, drafts, warnings=long_overrides(records, basis.now))

    @cached_property
    def _reviews(self) -> Reviews:
        return Reviews(self._basis)
