"""The commands that supply what an alert lacks."""

import shlex

from workbench.model.findings import Level
from workbench.model.records import RecordKind
from workbench.review.fields import FIELDS
from workbench.review.fold import Reviews
from workbench.review.options import dead_end, earlier_overrides

_PLACEHOLDERS = {"date": "DATE", "limit": "N", "cases": "ID", "reference": "URL", "choice": "RESULT"}


def remedies(reviews: Reviews, alert_id: str, view: str) -> tuple[str, ...]:
    """`view` holds the flags under which the ids are valid, such as `--base main`."""
    review = reviews[alert_id]
    commands = [command("ack", gap.id, view) for gap in review.open_gaps]
    if review.awaiting:
        return (*commands, command("endorse", alert_id, view))
    if review.standing and not review.lapsed and review.state != "rejected":
        return tuple(commands)
    kinds: list[RecordKind] = ["roadmap", "exempt", "override"]
    if not review.accept_refusal:
        kinds = ["act", "accept", "override"] if review.alert.level is Level.FALSE_PROGRESS else ["accept"]
    rejections = ",".join(signed.short_id for signed in review.rejections)
    overrules = f"--overrules {rejections} " if rejections else ""
    for kind in kinds:
        if kind == "roadmap" or not dead_end(kind, review, reviews):  # a roadmap's case can still be added
            earlier = earlier_overrides(reviews.basis, review) if kind == "override" else []
            extends = f"--extends {earlier[0].short_id} " if earlier and not review.stale else ""
            commands.append(command(kind, alert_id, extends + overrules + view))
    return tuple(commands)


def command(kind: RecordKind, target: str, flags: str = "") -> str:
    required = (
        f"--{field.name.replace('_', '-')} {_PLACEHOLDERS.get(field.shape, 'TEXT')}"
        for field in FIELDS[kind]
        if field.required
    )
    return " ".join(("workbench", kind, shlex.quote(target), *required, flags)).strip()
