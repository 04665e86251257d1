"""A report as the JSON that `scan` and `show` print. Fields may be added, never renamed or removed."""

from datetime import UTC, datetime
from typing import Any

from msgspec import Struct

from workbench.model.findings import Alert, Gap, NewExclusion, Progress, Report, Version
from workbench.model.review import ReviewState
from workbench.model.scope import Capability, Exclusion

SCHEMA = 1

Document = dict[str, Any]


class _SuiteChangeDocument(Struct, gc=False):
    """A report has many thousands, which as dicts would take most of its time and room."""

    case: str
    change: str
    path: str
    detail: str
    was_failing: bool | None


def report_document(report: Report, state: ReviewState) -> Document:
    """Without its versions, which are too many to hold as documents all at once."""
    return {
        "schema": SCHEMA,
        "head": report.head,
        "base": report.base,
        "versions": [],
        "problems": [
            {"path": found.path, "message": found.message, "commit": found.commit}
            for found in report.problems
        ],
        "notices": report.notices,
        "skills": [
            {
                "name": skill.name,
                "path": skill.path,
                "retired": skill.retired,
                "trend": state.trend_of(skill),
                "cases": skill.cases,
                "failing": skill.failing,
                "decline": skill.decline or None,
                "runs": skill.points,
                "faults": skill.faults,
                "mirrors": skill.mirrors,
            }
            for skill in report.skills
        ],
    }


def version_document(version: Version, state: ReviewState) -> Document:
    return {
        "skill": version.skill,
        "path": version.path,
        "commit": version.commit,
        "label": version.label,
        "kind": version.kind,
        "time": datetime.fromtimestamp(version.time, UTC),
        "subject": version.subject_line,
        "exclusions_added": [_new_exclusion(new) for new in version.exclusions_added],
        "exclusions_removed": [_exclusion(clause) for clause in version.exclusions_removed],
        "capabilities_removed": [_clause(capability) for capability in version.capabilities_removed],
        "pointed_to_by": version.pointed_to_by,
        "suite_changes": [
            _SuiteChangeDocument(it.case, it.change, it.path, it.detail, it.was_failing)
            for it in version.suite_changes
        ],
        "files": [file.path for file in version.files],
        "leaks": version.leaks,
        "measurements": version.measurements,
        "signals": version.signals,
        "progress": _progress(version.progress),
        "alerts": [alert_document(alert, state) for alert in version.alerts],
    }


def alert_document(alert: Alert, state: ReviewState) -> Document:
    review = state.alerts[alert.id] if alert.id in state.states else None
    answers = {each.gap.id: each.state for each in review.gaps} if review else {}
    return {
        "id": alert.id,
        "level": alert.level,
        "evidence": alert.evidence,
        "state": state.state_of(alert.id),
        "summary": alert.summary,
        "quote": alert.quote or None,
        "advisory": state.is_advisory(alert),
        "why": state.why(alert),
        "event": alert.event,
        "undone": alert.undone,
        "moot": alert.moot,
        "corrected": {"level": review.level, "signals": review.signals}
        if review and review.corrected
        else None,
        "gaps": [_gap(gap, answers.get(gap.id, "open")) for gap in alert.gaps],
    }


def _gap(gap: Gap, state: str) -> Document:
    return {
        "id": gap.id,
        "kind": gap.kind,
        "subject": gap.subject,
        "text": gap.text,
        "source": gap.source,
        "cases": gap.cases,
        "state": state,
    }


def _clause(clause: Capability | Exclusion) -> Document:
    return {"text": clause.text, "path": clause.path, "line": clause.line}


def _exclusion(clause: Exclusion) -> Document:
    return _clause(clause) | {
        "kind": clause.kind,
        "rule": clause.rule,
        "handoff": next(iter(clause.handoffs), None),
    }


def _new_exclusion(new: NewExclusion) -> Document:
    return _exclusion(new.clause) | {
        "handoff": new.handoff,
        "handoff_state": new.handoff_state,
        "claimed": new.claimed,
        "covered_cases": [each.case for each in new.covered],
        "near_misses": [each.case for each in new.near_misses],
        "matched_cases": [failure.case for failure in new.failures],
        "matches": [
            {"case": failure.case, "words": failure.words, "prior": failure.prior, "source": failure.source}
            for failure in new.failures
        ],
    }


def _progress(record: Progress) -> Document:
    return {
        "activity": record.activity,
        "prior": record.prior,
        "current": record.current,
        "class": record.kind,
        "edits": record.edits,
        "headline_before": record.headline_before,
        "headline_after": record.headline_after,
        "noise": record.noise or None,
        "claims": record.claims,
        "statement": record.statement,
        "next_action": record.next_action,
        "attempts": record.attempts,
    }
