"""State as a function of the set of records: the same in any order, and in every clone."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from workbench.model.errors import Problem
from workbench.model.findings import Alert, Gap, Version
from workbench.model.review import AlertReview, AlertState, Commitment, GapReview, ReviewState, Signed
from workbench.review.actions import actions
from workbench.review.basis import ReviewBasis
from workbench.review.binding import results_digest
from workbench.review.corrections import correct
from workbench.review.exemptions import exemptions
from workbench.review.facts import bearing, has_grown
from workbench.review.filing import AlertRecords, Filing
from workbench.review.overrides import overrides
from workbench.review.roadmaps import roadmaps
from workbench.text.phrases import counted

_LAPSED = ("expired", "unresolved", "refuted", "extended")


def fold(reviews: "Reviews", problems: Sequence[Problem] = ()) -> ReviewState:
    basis, committed = reviews.basis, reviews.commitments
    entries = tuple(
        replace(entry, stale=True)
        if entry.record and entry.record.about and basis.index.is_stale(entry.record.about)
        else entry
        for entry in basis.ledger.entries
    )
    touched = [reviews[alert_id] for alert_id in reviews.filing.by_alert]
    return ReviewState(
        now=basis.now,
        alerts=reviews,
        states={review.alert.id: review.state for review in touched},
        entries=entries,
        commitments=tuple(committed[entry.id] for entry in entries if entry.id in committed),
        stagnant=frozenset(
            each.skill_key
            for each in committed.values()
            if each.kind == "exempt" and each.holds and not basis.signers_lacking(each.signed)
        ),
        problems=tuple(problems),
        weights={review.alert.id: (review.advisory, review.why) for review in touched},
    )


class Reviews(Mapping[str, AlertReview]):
    """Each alert's review, worked out when it is first asked for."""

    def __init__(self, basis: ReviewBasis) -> None:
        self.basis = basis
        self.commitments = commitments(basis)
        self.filing = Filing(basis)
        self._known: dict[str, AlertReview] = {}

    def __getitem__(self, alert_id: str) -> AlertReview:
        if alert_id not in self._known:
            self._known[alert_id] = self._review(*self.basis.index.alerts[alert_id])
        return self._known[alert_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self.basis.index.alerts)

    def __len__(self) -> int:
        return len(self.basis.index.alerts)

    def _review(self, version: Version, alert: Alert) -> AlertReview:
        records = self.filing.of(alert)
        is_open = self.basis.index.is_open(version)
        gaps = self._gap_reviews(version, alert, records)
        corrected = correct(version, alert, gaps, records.matches, self.basis.thresholds)
        lapses = [self._lapse(each, version, records, corrected.accept_refusal) for each in records.decisions]
        sound = [signed for signed, lapse in zip(records.decisions, lapses, strict=True) if not lapse]
        in_force = [signed for signed in sound if not self.basis.signers_lacking(signed)]
        awaiting = sound[-1] if sound and sound[-1] not in in_force else None
        # In merged history a decision stands, whatever the workbench has learnt to see since.
        owed = sum(not gap.answers and (is_open or not gap.new) for gap in gaps)
        state, decision = self._outcome(records, [] if owed else in_force)
        offer_again = not (records.decisions or records.rejections)
        review = AlertReview(
            version=version,
            alert=alert,
            state=state,
            gaps=gaps,
            signals=corrected.signals,
            level=corrected.level,
            needs="",
            accept_refusal=corrected.accept_refusal,
            decision=decision,
            standing=(*records.decisions, *records.rejections),
            lapsed="" if sound else next(reversed([*records.barred, *lapses]), ""),
            matches=tuple(records.matches),
            stale=self.filing.stale_decision(version, alert) if offer_again else None,
            rejections=tuple(records.rejections),
            awaiting=awaiting,
        )
        advisory, why = _weight(review, records)
        return replace(review, advisory=advisory, why=why, needs=self._needs(review, decided=bool(sound)))

    def _gap_reviews(self, version: Version, alert: Alert, records: AlertRecords) -> tuple[GapReview, ...]:
        answers = [(signed, fact) for signed in records.answers for fact in signed.about.facts]
        answered = bearing([fact for _, fact in answers], version, alert.gaps)
        decided = bearing([f for each in records.decisions for f in each.about.facts], version, alert.gaps)
        is_open = self.basis.index.is_open(version)
        results = results_digest(version) if is_open else ""

        def review(gap: Gap) -> GapReview:
            found = [answers[position][0] for position in answered.get(gap.id, ())]
            if is_open and found and all(has_grown(signed.about, gap, results) for signed in found):
                return GapReview(gap, new=bool(records.decisions))
            # Whoever looks after a rejection should not be handed the words that were written before it.
            stale = None if found or records.rejections else self.filing.stale_answer(version, gap)
            return GapReview(gap, tuple(found), stale, bool(records.decisions) and gap.id not in decided)

        return tuple(map(review, alert.gaps))

    def _outcome(self, records: AlertRecords, settling: list[Signed]) -> tuple[AlertState, Signed | None]:
        if records.rejections:
            return "rejected", records.rejections[-1]
        if settling:
            return "settled", settling[-1]
        if records.backlog and not records.decisions:
            return "settled", records.backlog
        commitments = filter(None, (self.commitments.get(signed.id) for signed in records.decisions))
        ran_out = any(each.status in _LAPSED and not each.holds for each in commitments)
        return "reopened" if ran_out else "open", None

    def _needs(self, review: AlertReview, decided: bool) -> str:
        if review.state == "settled":
            return ""
        if review.awaiting:
            signers = counted(self.basis.signers_lacking(review.awaiting), "more signer")
            decision = f"{signers} for {review.awaiting.record.kind} {review.awaiting.short_id}"
        elif review.state == "rejected":
            return "a change that drops what was rejected, or a decision that overrules the rejection"
        else:
            either = "a roadmap, an exemption or an override" if review.accept_refusal else "a decision"
            decision = "" if decided else either
        answers = f"an answer to {counted(len(review.open_gaps), 'gap')}" if review.open_gaps else ""
        return ", then ".join(filter(None, (answers, decision)))

    def _lapse(self, signed: Signed, version: Version, records: AlertRecords, accept_refusal: str) -> str:
        """Why a decision does not settle its alert, or ""."""
        kind = signed.record.kind
        if kind in ("accept", "act") and accept_refusal and self._is_overtaken(signed, version, records):
            return f"{kind} {signed.short_id} is not enough: {accept_refusal}"
        commitment = self.commitments.get(signed.id)
        return f"{kind} {signed.short_id}: {commitment.detail}" if commitment and not commitment.holds else ""

    def _is_overtaken(self, signed: Signed, version: Version, records: AlertRecords) -> bool:
        """Whether more than the readers has changed since the signals allowed an accept."""
        if self.basis.index.is_open(version) and not (
            signed.record.acceptable and signed.about.results == results_digest(version)
        ):
            return True
        ledger = self.basis.ledger
        seen = ledger.ancestors(signed.id)
        disputes = [
            each
            for each in ledger.sound
            if each.id in seen
            and each.record.kind == "dispute"
            and self.basis.index.is_same_alert(each.about, signed.about)
        ]
        answered_again = any(each.id not in seen for each in records.answers)
        return any(match.id not in seen for match in records.matches) or any(
            answered_again or each.id in ledger.revocations for each in disputes
        )


def commitments(basis: ReviewBasis) -> dict[str, Commitment]:
    overriding = overrides(basis)
    overridden = {
        alert.id for each in overriding if each.holds for _, alert in basis.index.alerts_of(each.signed.about)
    }
    every = (*overriding, *exemptions(basis), *roadmaps(basis), *actions(basis, overridden))
    return {
        each.signed.id: basis.commitment(each.signed, "stale", "the skill was edited after it was signed")
        if each.status == "live" and basis.index.is_stale(each.signed.about)
        else each
        for each in every
    }


def _weight(review: AlertReview, records: AlertRecords) -> tuple[bool, str]:
    """Whether the alert is advisory, and why or why not."""
    if review.state == "rejected":
        return False, f"{review.rejections[-1].record.signer} rejected it."
    if review.state == "settled" and review.new_gaps and records.decisions:
        facts = counted(len(review.new_gaps), "fact")
        return True, f"It was decided and merged before the workbench saw {facts} that it sees now."
    if records.unforeseen_by and not records.decisions:
        return True, "This version was decided and merged before the workbench could see this."
    return review.alert.advisory, review.alert.why
