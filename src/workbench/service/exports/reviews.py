"""Reviews and the gate's result as JSON documents."""

from workbench.model.oversight import GateResult
from workbench.model.review import AlertReview


def review_document(review: AlertReview) -> dict[str, object]:
    return {
        "id": review.alert.id,
        "event": review.alert.event or review.alert.id,
        "skill": review.version.skill,
        "path": review.version.path,
        "level": review.alert.level,
        "summary": review.alert.summary,
        "advisory": review.advisory,
        "why": review.why,
        "state": review.state,
        "needs": review.needs,
        "decision": review.decision.id if review.decision else None,
        "signals": review.version.signals,
        "corrected_signals": review.signals,
        "corrected_level": review.level,
        "gaps": [
            {"id": each.gap.id, "text": each.gap.text, "state": each.state, "source": each.gap.source}
            for each in review.gaps
        ],
    }


def gate_document(result: GateResult) -> dict[str, object]:
    return {
        "schema": 1,
        "base": result.base,
        "exit_status": result.exit_status,
        "blockers": result.blockers,
        "alerts": [review_document(review) for review in result.reviews],
        "notes": result.notes,
    }
