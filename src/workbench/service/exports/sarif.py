"""SARIF 2.1.0, which code hosts show as annotations on a pull request."""

import re
from collections.abc import Sequence
from urllib.parse import quote

from workbench.model.findings import Level
from workbench.model.oversight import Blocker, GateResult
from workbench.model.review import AlertReview
from workbench.text.safe import one_line

Json = dict[str, object]

# A message may hold `[text](link)` and `{0}`; the format has an escape for each.
_LINK_SYNTAX = re.compile(r"[\\\[\]]")

_RULES = {
    Level.DEGENERATING_PROGRAMME: "New exclusions cover earlier failures, and little newly passes.",
    Level.MONSTER_BARRING_SUSPICION: "New exclusions came after the failures that they cover.",
    Level.SCOPE_NARROWED: "The skill claims less than it did.",
    Level.SUITE_WEAKENED: "The eval suite asks less than it did.",
    Level.FALSE_PROGRESS: "The pass rate or a claim suggests progress that the same cases do not show.",
    Level.DANGLING_HANDOFF: "A hand-off names a skill that is gone.",
    Level.CONTRACT_DRIFT: "The skill relies on something that has changed.",
    Level.WEAK_EVAL: "A case does not separate good runs from bad.",
    "GATE_ALERT": "A rejection stands, although its alert is no longer raised.",
    "GATE_ROADMAP": "An open roadmap blocks the skill's next version.",
    "GATE_TRUST": "A change to trust or settings is not signed by a key that the base trusts.",
    "GATE_LEDGER": "A record was edited, removed or badly signed.",
    "GATE_UNREADABLE": "A changed file cannot be read.",
    "GATE_HISTORY": "The clone lacks the history that the gate needs.",
}


def alerts_sarif(reviews: Sequence[AlertReview]) -> Json:
    """One result for each alert. A settled alert is a suppressed result."""
    return _log([_alert_result(review, blocking=False) for review in reviews], succeeded=True)


def gate_sarif(result: GateResult) -> Json:
    """As `alerts_sarif`, with whatever blocks the merge as an error."""
    blocking = {blocker.alert for blocker in result.blockers}
    results = [_alert_result(review, review.alert.id in blocking) for review in result.reviews]
    results += [_blocker_result(blocker) for blocker in result.blockers if blocker.alert is None]
    return _log(results, succeeded=result.exit_status != 2)


def _log(results: list[Json], succeeded: bool) -> Json:
    rules = [{"id": str(rule), "shortDescription": {"text": text}} for rule, text in _RULES.items()]
    run = {
        "tool": {"driver": {"name": "skill-workbench", "rules": rules}},
        "invocations": [{"executionSuccessful": succeeded}],
        "results": results,
    }
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}


def _alert_result(review: AlertReview, blocking: bool) -> Json:
    version, alert, decision = review.version, review.alert, review.decision
    source = next((gap.source for gap in alert.gaps if gap.source), None)
    needs = f" Needs {review.needs}." if review.needs else ""
    result: Json = {
        "ruleId": alert.level.value,
        "level": "error" if blocking else "warning" if review.needs else "note",
        "message": _message(f"{version.skill} {version.label}: {alert.summary}{needs}"),
        "locations": [_location(source.path, source.line) if source else _location(version.path)],
        "partialFingerprints": {"alertId/v1": alert.id},
        "properties": {
            "state": review.state,
            "evidence": alert.evidence,
            "commit": version.commit,
            "gaps": [
                {"id": each.gap.id, "text": one_line(each.gap.text), "state": each.state}
                for each in review.gaps
            ],
        },
    }
    if decision and review.state == "settled":
        reason = one_line(f"{decision.record.kind} {decision.short_id} by {decision.record.signer}")
        result["suppressions"] = [{"kind": "external", "status": "accepted", "justification": reason}]
    return result


def _blocker_result(blocker: Blocker) -> Json:
    return {
        "ruleId": f"GATE_{blocker.kind.upper()}",
        "level": "error",
        "message": _message(blocker.message),
        "locations": [_location(blocker.path)],
    }


def _message(text: str) -> Json:
    return {"text": _LINK_SYNTAX.sub(r"\\\g<0>", one_line(text)).replace("{", "{{").replace("}", "}}")}


def _location(path: str, line: int | None = None) -> Json:
    place = {
        "artifactLocation": {"uri": quote(path, errors="surrogateescape")},
        "region": {"startLine": line or 1},
    }
    return {"physicalLocation": place}
