"""State as a function of the set of records: the same in any order, and in every clone."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from workbench.model.errors import Problem
from workbench.model.findings import Alert, Gap, Version
from workbench.model.records import ANSWERS, DECISIONS, Fact
from workbench.model.review import AlertReview, AlertState, Commitment, GapReview, ReviewState, Signed
from workbench.review.actions import actions
from workbench.review.atlas import about_of, fact_of, family
from workbench.review.context import Context
from workbench.review.corrections import correct
from workbench.review.exemptions import exemptions
from workbench.review.overrides import overrides
from workbench.review.roadmaps import roadmaps
from workbench.text.phrases import counted

_LAPSED = ("expired", "unresolved", "refuted", "extended")


def fold(reviews: "Reviews", problems: Sequence[Problem] = ()) -> ReviewState:
    context = reviews.context
    commitments = reviews.commitments.values()
    entries = tuple(
        replace(entry, stale=True)
        if entry.record and entry.record.about and context.atlas.is_stale(entry.record.about)
        else entry
        for entry in context.ledger.entries
    )
    return ReviewState(
        now=context.now,
        alerts=reviews,
        states={alert_id: reviews[alert_id].state for alert_id in reviews.decided()},
        entries=entries,
        commitments=tuple(
            reviews.commitments[entry.id] for entry in entries if entry.id in reviews.commitments
        ),
        stagnant=frozenset(each.skill_key for each in commitments if each.kind == "exempt" and each.holds),
        problems=tuple(problems),
    )


class Reviews(Mapping[str, AlertReview]):
    """Each alert's review, worked out when it is first asked for."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.commitments = _commitments(context)
        self._known: dict[str, AlertReview] = {}
        self._answers: dict[str | None, list[Signed]] = defaultdict(list)
        self._stale_answers: dict[tuple[str, Fact], Signed] = {}
        self._decisions: dict[str, list[Signed]] = defaultdict(list)  # by alert
        self._stale_decisions: dict[str, list[Signed]] = defaultdict(list)  # by skill
        self._by_content: dict[tuple[str, str, str], list[Signed]] = defaultdict(list)
        self._backlog: dict[str, Signed] = {}
        for signed in context.ledger.active:
            self._index(signed)

    def __getitem__(self, alert_id: str) -> AlertReview:
        if alert_id not in self._known:
            self._known[alert_id] = self._review(*self.context.atlas.alerts[alert_id])
        return self._known[alert_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self.context.atlas.alerts)

    def __len__(self) -> int:
        return len(self.context.atlas.alerts)

    def decided(self) -> list[str]:
        """The alerts that may be in another state than open."""
        if not (self._decisions or self._backlog or self._by_content):
            return []
        return [
            alert.id
            for version, alert in self.context.atlas.alerts.values()
            if alert.id in self._decisions or alert.id in self._backlog or self._on_content(version, alert)
        ]

    def _index(self, signed: Signed) -> None:
        record, atlas = signed.record, self.context.atlas
        if record.kind == "backlog":
            self._backlog |= dict.fromkeys(record.covers, signed)
        if record.about is None or signed.id in self.context.successors:
            return
        about, skill = record.about, atlas.skill_of(record.about)
        if record.kind in ANSWERS:
            self._answers[about.gap].append(signed)
            if atlas.is_stale(about):
                self._stale_answers |= {(skill, fact): signed for fact in about.facts}
        # These two bind to content alone, or new results could shake them off by changing the level.
        elif record.kind in ("reject", "match"):
            self._by_content[skill, about.after, family(about.level)].append(signed)
        elif record.kind in DECISIONS:
            self._decisions[about.alert].append(signed)
            if atlas.is_stale(about):
                self._stale_decisions[skill].append(signed)

    def _on_content(self, version: Version, alert: Alert) -> list[Signed]:
        return self._by_content.get((version.skill_key, version.content, family(alert.level)), [])

    def _review(self, version: Version, alert: Alert) -> AlertReview:
        gaps = tuple(self._gap_review(version, gap) for gap in alert.gaps)
        on_content = self._on_content(version, alert)
        matches = tuple(signed for signed in on_content if signed.record.kind == "match")
        rejections = [signed for signed in on_content if signed.record.kind == "reject"]
        decisions = self._decisions.get(alert.id, [])
        corrected = correct(version, alert, gaps, matches, self.context.thresholds)
        open_gaps = sum(not review.answers for review in gaps)
        lapses = [self._lapse(signed, corrected.accept_refusal) for signed in decisions]
        in_force = [signed for signed, lapse in zip(decisions, lapses, strict=True) if not lapse]
        state, decision = self._outcome(alert, rejections, decisions, [] if open_gaps else in_force)
        return AlertReview(
            version=version,
            alert=alert,
            state=state,
            gaps=gaps,
            signals=corrected.signals,
            level=corrected.level,
            needs=_needs(state, open_gaps, bool(in_force), bool(corrected.accept_refusal)),
            accept_refusal=corrected.accept_refusal,
            decision=decision,
            standing=(*decisions, *rejections),
            lapsed=lapses[-1] if lapses and not in_force else "",
            matches=matches,
            stale=None if decisions else self._stale_decision(version, alert),
        )

    def _outcome(
        self, alert: Alert, rejections: list[Signed], decisions: list[Signed], settling: list[Signed]
    ) -> tuple[AlertState, Signed | None]:
        if rejections:
            return "rejected", rejections[-1]
        if settling:
            return "settled", settling[-1]
        if not decisions and alert.id in self._backlog:
            return "settled", self._backlog[alert.id]
        commitments = filter(None, (self.commitments.get(signed.id) for signed in decisions))
        return "reopened" if any(
            each.status in _LAPSED and not each.holds for each in commitments
        ) else "open", None

    def _lapse(self, signed: Signed, accept_refusal: str) -> str:
        """Why a decision does not settle its alert, or ""."""
        kind = signed.record.kind
        if kind in ("accept", "act") and accept_refusal:
            return f"{kind} {signed.short_id} is not enough: {accept_refusal}"
        commitment = self.commitments.get(signed.id)
        return f"{kind} {signed.short_id}: {commitment.detail}" if commitment and not commitment.holds else ""

    def _gap_review(self, version: Version, gap: Gap) -> GapReview:
        if answers := self._answers.get(gap.id):
            return GapReview(gap, tuple(answers))
        return GapReview(gap, (), self._stale_answers.get((version.skill_key, fact_of(gap))))

    def _stale_decision(self, version: Version, alert: Alert) -> Signed | None:
        for signed in reversed(self._stale_decisions.get(version.skill_key, [])):
            about = about_of(signed)
            same_start = about.before == version.previous_content
            shares_a_gap = any(fact_of(gap) in about.facts for gap in alert.gaps if gap.kind != "no_new_pass")
            if family(about.level) == family(alert.level) and (same_start or shares_a_gap):
                return signed
        return None


def _commitments(context: Context) -> dict[str, Commitment]:
    overriding = overrides(context)
    overridden = {about_of(each.signed).alert for each in overriding if each.holds}
    every = (*overriding, *exemptions(context), *roadmaps(context), *actions(context, overridden))
    return {commitment.signed.id: commitment for commitment in every}


def _needs(state: AlertState, open_gaps: int, decided: bool, accept_refused: bool) -> str:
    if state == "settled":
        return ""
    if state == "rejected":
        return "a change of content, or a later decision"
    decision = "a roadmap, an exemption or an override" if accept_refused else "a decision"
    answers = f"an answer to {counted(open_gaps, 'gap')}"
    return decision if not open_gaps else answers if decided else f"{answers}, then {decision}"
