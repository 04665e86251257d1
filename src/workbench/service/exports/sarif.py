"""SARIF 2.1.0, which code hosts show as annotations on a pull request."""

import hashlib
import re
from collections.abc import Sequence
from urllib.parse import quote

from workbench.analysis.alerts import KINDS
from workbench.model.oversight import Blocker, GateResult
from workbench.model.review import AlertReview
from workbench.text.safe import one_line

Json = dict[str, object]

# A message may hold `[text](link)` and `{0}`; the format has an escape for each.
_LINK_SYNTAX = re.compile(r"[\\\[\]]")
_MANUAL_LINK = re.compile(r"\[(.*?)\]\(.*?\)")
_LINE_HASH = "primaryLocationLineHash"  # the only fingerprint that GitHub reads

_GATE_RULES = {
    "GATE_ALERT": "A rejection stands, although its alert is no longer raised.",
    "GATE_ROADMAP": "An open roadmap blocks the skill's next version.",
    "GATE_TRUST": "A change to trust or settings is not signed by a key that the base trusts.",
    "GATE_LEDGER": "A record was edited, removed or badly signed.",
    "GATE_UNREADABLE": "A changed file cannot be read.",
    "GATE_HISTORY": "The clone lacks the history that the gate needs.",
}


def alerts_sarif(reviews: Sequence[AlertReview]) -> Json:
    """One result for each alert that is not settled: GitHub would show a suppressed result as open."""
    results = [_alert_result(review, blocking=False) for review in reviews if review.state != "settled"]
    return _log(results, succeeded=True)


def gate_sarif(result: GateResult) -> Json:
    """As `alerts_sarif`, with whatever blocks the merge as an error."""
    blocking = {blocker.alert for blocker in result.blockers}
    results = [
        _alert_result(review, review.alert.id in blocking)
        for review in result.reviews
        if review.state != "settled" or review.alert.id in blocking
    ]
    results += [_blocker_result(blocker) for blocker in result.blockers if blocker.alert is None]
    return _log(results, succeeded=result.exit_status != 2)


def _log(results: list[Json], succeeded: bool) -> Json:
    rules = [
        *(
            _rule(level, kind.description, f"Raised when {kind.raised_when}. Advisory: {kind.advisory_when}.")
            for level, kind in KINDS.items()
        ),
        *(_rule(name, text, text) for name, text in _GATE_RULES.items()),
    ]
    run = {
        "tool": {"driver": {"name": "skill-workbench", "rules": rules}},
        "invocations": [{"executionSuccessful": succeeded}],
        "results": results,
    }
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}


def _rule(name: str, short: str, full: str) -> Json:
    return {
        "id": str(name),
        "shortDescription": {"text": short},
        "fullDescription": {"text": _MANUAL_LINK.sub(r"\1", full)},
        "help": {"text": f"{short} `workbench gate --base REF` says what would clear it."},
    }


def _alert_result(review: AlertReview, blocking: bool) -> Json:
    version, alert = review.version, review.alert
    source = next((gap.source for gap in alert.gaps if gap.source), None)
    needs = f" Needs {review.needs}." if review.needs else ""
    return {
        "ruleId": alert.level.value,
        "level": "error" if blocking else "note" if review.advisory else "warning",
        "message": _message(f"{version.skill} {version.label}: {alert.summary} {review.why}{needs}"),
        "locations": [_location(source.path, source.line) if source else _location(version.path)],
        "partialFingerprints": {"alertId/v1": alert.id, _LINE_HASH: f"{alert.id}:1"},
        "properties": {
            "state": review.state,
            "advisory": review.advisory,
            "why": one_line(review.why),
            "event": alert.event,
            "evidence": alert.evidence,
            "commit": version.commit,
            "gaps": [
                {"id": each.gap.id, "text": one_line(each.gap.text), "state": each.state}
                for each in review.gaps
            ],
        },
    }


def _blocker_result(blocker: Blocker) -> Json:
    fingerprint = hashlib.sha256(ascii((blocker.kind, blocker.path, blocker.message)).encode()).hexdigest()
    return {
        "ruleId": f"GATE_{blocker.kind.upper()}",
        "level": "error",
        "message": _message(blocker.message),
        "locations": [_location(blocker.path, blocker.line)],
        "partialFingerprints": {_LINE_HASH: f"{fingerprint[:16]}:1"},
    }


def _message(text: str) -> Json:
    return {"text": _LINK_SYNTAX.sub(r"\\\g<0>", one_line(text)).replace("{", "{{").replace("}", "}}")}


def _location(path: str, line: int | None = None) -> Json:
    place = {
        "artifactLocation": {"uri": quote(path, errors="surrogateescape")},
        "region": {"startLine": line or 1},
    }
    return {"physicalLocation": place}
