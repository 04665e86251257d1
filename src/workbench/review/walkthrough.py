"""An override, exemption, roadmap or action, told step by step."""

from workbench.model.review import Commitment, Signed, WalkthroughStep
from workbench.review.basis import ReviewBasis
from workbench.review.dates import day_of, moment_of
from workbench.review.fields import FIELDS


def walk_through(basis: ReviewBasis, commitment: Commitment) -> list[WalkthroughStep]:
    signed = commitment.signed
    record, about = signed.record, signed.about
    finding = [f"{about.skill}, {about.level}: {about.finding}"]
    finding += [f"{fact.kind.replace('_', ' ')}: {fact.subject}" for fact in about.facts if fact.subject]
    written = record.fields | {"case": "\n".join(f"{case.id}: {case.input}" for case in record.cases)}
    return [
        WalkthroughStep(
            "What was overridden" if record.kind == "override" else "What it answers", "\n".join(finding)
        ),
        *(
            WalkthroughStep(field.label, written[field.name])
            for field in FIELDS[record.kind]
            if written.get(field.name)
        ),
        WalkthroughStep("Who", f"{record.signer} at {record.time}, record {signed.short_id}"),
        WalkthroughStep("Since then", "\n".join(_events(basis, commitment)) or "Nothing yet."),
        WalkthroughStep("Status", f"{commitment.status}: {commitment.detail}"),
    ]


def _events(basis: ReviewBasis, commitment: Commitment) -> list[str]:
    versions = (basis.index.since(commitment.signed.about) or [])[1:]
    events = [(each.time, f"version {each.label}: {each.progress.statement}") for each in versions]
    events += [
        (moment_of(later.record.time), f"{later.record.kind} {later.short_id} by {later.record.signer}")
        for later in _later_records(basis, commitment)
    ]
    return [f"{day_of(moment)} {text}" for moment, text in sorted(events)]


def _later_records(basis: ReviewBasis, commitment: Commitment) -> list[Signed]:
    sound, about = basis.ledger.sound, commitment.signed.about
    return [
        signed
        for signed in sound[sound.index(commitment.signed) + 1 :]
        if signed.id in commitment.related
        or (
            signed.record.about
            and signed.about.path == about.path
            and basis.index.is_same_alert(signed.about, about)
        )
    ]
