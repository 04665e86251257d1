"""From a draft to the record that will be signed, or a refusal that says what is missing."""

import dataclasses
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from workbench.model.errors import WorkbenchError
from workbench.model.findings import Gap
from workbench.model.records import (
    ANSWERS,
    DECISIONS,
    ON_ALERTS,
    SCHEMA,
    SHORT_ID,
    CaseRef,
    Draft,
    Record,
    RecordKind,
)
from workbench.model.review import AlertReview, Signed
from workbench.review import codec
from workbench.review.basis import ReviewBasis
from workbench.review.binding import about
from workbench.review.dates import stamp
from workbench.review.fields import NOT_A_MATCH, NOT_AN_EXCLUSION, gist_of, is_blank, validate
from workbench.review.fold import Reviews, commitments
from workbench.review.ledger import latest
from workbench.review.options import obstacle
from workbench.review.report_index import by_prefix
from workbench.review.roadmaps import added_cases, unfitness
from workbench.review.voices import questions
from workbench.text.words import terms

FIND_IDS = "Ids are listed by `workbench scan` and `workbench show`; give the same --base here."
FIND_RECORDS = "`workbench log` lists them."


class Refused(WorkbenchError):
    """The rules do not allow this record. `field` is the one at fault, if one is."""

    def __init__(self, cause: str, remedy: str = "", field: str | None = None) -> None:
        super().__init__(cause, remedy)
        self.field = field


def compose(draft: Draft, basis: ReviewBasis, signer: str) -> tuple[Signed, ReviewBasis]:
    """The record, and the basis as it will be once that is signed."""
    if errors := validate(draft, basis.now):
        faults = "; ".join(error.message for error in errors)
        raise Refused(f"{draft.kind} is incomplete: {faults}", "Nothing was signed.", errors[0].field)
    record = _aimed(blank_record(draft.kind, signer, basis.now, draft.fields), draft, basis)
    skill = basis.index.skill_of(record.about) if record.about else None
    peers = (each for each in basis.ledger.sound if (each.record.about and basis.skill_of(each)) == skill)
    commit = basis.index.viewed_commit(record.about) if record.about and draft.kind != "revoke" else ""
    signed = identified(replace(record, seen=latest(peers), commit=commit))
    if breach := basis.breach(signed, signing=True):
        raise Refused(f"{draft.kind} is refused: {breach}")
    after = dataclasses.replace(basis, ledger=basis.ledger.adding(signed))
    # The fold is the only judge of the rules, so a command cannot accept what the gate would not.
    commitment = commitments(after).get(signed.id) if draft.kind in DECISIONS else None
    if commitment and not commitment.holds:
        raise Refused(f"{draft.kind} is refused: {commitment.detail}")
    return signed, after


def blank_record(kind: RecordKind, signer: str, now: float, fields: Mapping[str, str]) -> Record:
    written = {name: text.strip() for name, text in fields.items() if not is_blank(text)}
    return Record(SCHEMA, kind, signer, stamp(now), seen=(), fields=written)


def identified(record: Record) -> Signed:
    return Signed(codec.record_id(codec.encode(record)), record)


def named_records(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def _aimed(record: Record, draft: Draft, basis: ReviewBasis) -> Record:
    if draft.kind in ANSWERS:
        return _answer(record, draft, basis)
    if draft.kind == "revoke":
        return _revocation(record, draft, basis)
    if draft.kind == "verdict":
        return _verdict(record, draft, basis)
    if draft.kind not in ON_ALERTS:
        raise Refused(f"a {draft.kind} record is not made from a draft")
    review = Reviews(basis)[by_prefix(draft.target, basis.index.alerts, "alert", FIND_IDS)]
    if reason := obstacle(draft.kind, review):
        raise Refused(f"{draft.kind} is refused: {reason}", f"See `workbench show {review.alert.id}`.")
    record = replace(record, about=about(review.version, review.alert))
    if draft.kind == "endorse" and review.awaiting:
        if basis.policies.person(record.signer) in basis.signers_of(review.awaiting):
            raise Refused("endorse is refused: you have signed that decision", "Ask another reviewer.")
        return replace(record, target=review.awaiting.id)
    return _match(record, draft, review) if draft.kind == "match" else _decision(record, draft, review, basis)


def _answer(record: Record, draft: Draft, basis: ReviewBasis) -> Record:
    version, alert, gap = basis.index.gaps[by_prefix(draft.target, basis.index.gaps, "gap", FIND_IDS)]
    fields = dict(record.fields)
    if voice := fields.get("voice"):
        asked = questions(gap.kind, voice)
        fields |= {"question": asked.probe, "follow_up": asked.follow_up}
    record = replace(record, about=about(version, alert, gap), fields=fields)
    return _dispute(record, draft, gap) if draft.kind == "dispute" else record


def _dispute(record: Record, draft: Draft, gap: Gap) -> Record:
    if gap.kind != "exclusion":
        if "as" in record.fields or draft.cases:
            raise Refused("as and case apply only to an exclusion's gap", "Leave them out.", "as")
        return record
    ground = record.fields.get("as") or (NOT_A_MATCH if gap.cases else NOT_AN_EXCLUSION)
    if ground == NOT_A_MATCH and not gap.cases:
        raise Refused("this exclusion matches no failure", f"Dispute it as {NOT_AN_EXCLUSION}.", "as")
    matched = map(CaseRef, gap.cases)
    cases = (
        _pick(draft.cases or gap.cases, matched, "matched by this exclusion") if ground == NOT_A_MATCH else ()
    )
    return replace(record, fields=record.fields | {"as": ground}, cases=cases)


def _match(record: Record, draft: Draft, review: AlertReview) -> Record:
    failures = (CaseRef(failure.case, failure.input) for failure in review.version.failures)
    cases = _pick(draft.cases, failures, "a failing should-trigger case of this skill")
    clauses = {gap.id: gap.subject for gap in review.alert.gaps if gap.kind == "exclusion"}
    if named := record.fields.get("exclusion"):
        clause = clauses[by_prefix(named, clauses, "exclusion gap", FIND_IDS)]
    else:
        wording = {term for case in cases for term in terms(case.input)}
        clause = max(clauses.values(), key=lambda text: len(wording.intersection(terms(text))))
    return replace(record, fields=record.fields | {"exclusion": clause}, cases=cases)


def _decision(record: Record, draft: Draft, review: AlertReview, basis: ReviewBasis) -> Record:
    earlier = [signed for signed in review.standing if signed.record.kind != "reject"]
    if review.stale and basis.index.starts_alike(review.stale.about, review.version):
        earlier.append(review.stale)
    if draft.kind != "reject":
        earlier += _overruled(record, review, basis)
    record = replace(
        record,
        supersedes=tuple(sorted(signed.id for signed in earlier)),
        acceptable=draft.kind in ("accept", "act"),  # `obstacle` has refused it otherwise
    )
    if draft.kind == "roadmap":
        return replace(record, cases=_roadmap_cases(draft, review, basis))
    if draft.kind == "act" and (target := review.version.progress.target_case):
        inputs = {outcome.case: outcome.input for outcome in review.version.outcomes}
        return replace(record, cases=(CaseRef(target, inputs.get(target, "")),))
    if named := record.fields.get("extends"):
        overrides = [signed.id for signed in basis.ledger.used("override")]
        first = by_prefix(named, overrides, "override", FIND_RECORDS)
        return replace(record, fields=record.fields | {"extends": first})
    return record


def _overruled(record: Record, review: AlertReview, basis: ReviewBasis) -> tuple[Signed, ...]:
    """A decision must name each rejection, except the signer's own of this very content."""
    ids = [signed.id for signed in review.rejections]
    written = named_records(record.fields.get("overrules", ""))
    named = {
        by_prefix(each, ids, "rejection of this alert", "`workbench show` names it.") for each in written
    }
    for signed in review.rejections:
        changed_mind = signed.record.signer == record.signer and basis.index.versions_of(signed.about)
        if signed.id not in named and not changed_mind:
            raise Refused(
                f"{record.kind} is refused: {signed.record.signer} rejected this: {gist_of(signed.record)}",
                f"To decide otherwise, add --overrules {','.join(each[:SHORT_ID] for each in ids)}.",
                "overrules",
            )
    return review.rejections


def _roadmap_cases(draft: Draft, review: AlertReview, basis: ReviewBasis) -> tuple[CaseRef, ...]:
    added = {case.id: case for case in added_cases(basis.index, about(review.version, review.alert))}
    candidates = (CaseRef(case.id, case.input) for case in added.values())
    picked = _pick(draft.cases, candidates, "added by or after this change")
    for case in picked:
        if reason := unfitness(basis, review.version, added[case.id]):
            raise Refused(f"roadmap is refused: case {case.id} {reason}", field="case")
    return picked


def _revocation(record: Record, draft: Draft, basis: ReviewBasis) -> Record:
    ledger = basis.ledger
    wanted = draft.target.strip().lower()
    lost = [wanted] if codec.id_in(codec.file_name(wanted)) else []  # only its full id can name a lost record
    target = by_prefix(wanted, [*ledger.by_id, *ledger.missing(), *lost], "record", FIND_RECORDS)
    if earlier := ledger.revocations.get(target):
        raise Refused(f"record {earlier.short_id} already revokes it", "Revoke that one to restore it.")
    revoked = ledger.record(target)
    return replace(record, target=target, about=revoked.about if revoked else None)


def _verdict(record: Record, draft: Draft, basis: ReviewBasis) -> Record:
    roadmaps = {signed.id: signed for signed in basis.ledger.of_kind("roadmap")}
    target = by_prefix(draft.target, roadmaps, "roadmap", "`workbench status` lists the open ones.")
    for verdict in basis.ledger.of_kind("verdict"):
        if verdict.record.target == target:
            raise Refused(f"verdict {verdict.short_id} already closes it", "Revoke that verdict first.")
    return replace(record, target=target, about=roadmaps[target].record.about)


def _pick(named: Iterable[str], candidates: Iterable[CaseRef], requirement: str) -> tuple[CaseRef, ...]:
    by_id = {case.id: case for case in candidates}
    for case in named:
        if case not in by_id:
            choices = (
                f"Choose from: {', '.join(list(by_id)[:20])}." if by_id else "There is no such case yet."
            )
            raise Refused(f"case {case} is not {requirement}", choices, "case")
    return tuple(by_id[case] for case in dict.fromkeys(named))
