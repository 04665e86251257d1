"""An override, exemption, roadmap or action, told step by step."""

from workbench.model.review import Commitment, Signed, Step
from workbench.review.atlas import about_of
from workbench.review.context import Context
from workbench.review.dates import day_of, moment_of
from workbench.review.fields import FIELDS


def walk_through(context: Context, commitment: Commitment) -> list[Step]:
    signed = commitment.signed
    record, about = signed.record, about_of(signed)
    finding = [f"{about.skill}, {about.level}: {about.finding}"]
    finding += [f"{fact.kind.replace('_', ' ')}: {fact.subject}" for fact in about.facts if fact.subject]
    written = record.fields | {"case": "\n".join(f"{case.id}: {case.input}" for case in record.cases)}
    return [
        Step("What was overridden" if record.kind == "override" else "What it answers", "\n".join(finding)),
        *(Step(field.label, written[field.name]) for field in FIELDS[record.kind] if written.get(field.name)),
        Step("Who", f"{record.signer} at {record.time}, record {signed.short_id}"),
        Step("Since then", "\n".join(_events(context, commitment)) or "Nothing yet."),
        Step("Status", f"{commitment.status}: {commitment.detail}"),
    ]


def _events(context: Context, commitment: Commitment) -> list[str]:
    versions = (context.atlas.since(about_of(commitment.signed)) or [])[1:]
    events = [(each.time, f"version {each.label}: {each.progress.statement}") for each in versions]
    events += [
        (moment_of(later.record.time), f"{later.record.kind} {later.short_id} by {later.record.signer}")
        for later in _later_records(context, commitment)
    ]
    return [f"{day_of(moment)} {text}" for moment, text in sorted(events)]


def _later_records(context: Context, commitment: Commitment) -> list[Signed]:
    sound, alert = context.ledger.sound, about_of(commitment.signed).alert
    return [
        signed
        for signed in sound[sound.index(commitment.signed) + 1 :]
        if signed.id in commitment.related or (signed.record.about and signed.record.about.alert == alert)
    ]
