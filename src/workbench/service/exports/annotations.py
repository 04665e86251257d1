"""The gate's result as workflow commands, which GitHub Actions shows beside the changed lines."""

import hashlib
from collections.abc import Iterator

from workbench.model.oversight import Blocker, GateResult
from workbench.model.review import AlertReview
from workbench.review.clearing import location
from workbench.service.exports.gate_text import MOST_SIGNERS, gate_text
from workbench.text.phrases import listed
from workbench.text.safe import visible

_IN_A_MESSAGE = str.maketrans({"%": "%25", "\n": "%0A"})  # `visible` has spelt out a carriage return
_IN_A_PROPERTY = _IN_A_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def gate_annotations(result: GateResult) -> str:
    """The annotations, then the whole report with commands switched off, since it quotes the repository."""
    report = gate_text(result)
    token = hashlib.sha256(report.encode()).hexdigest()  # which the report cannot contain
    return "\n".join([*_annotations(result), f"::stop-commands::{token}", report, f"::{token}::"])


def _annotations(result: GateResult) -> Iterator[str]:
    reviews = {review.alert.id: review for review in result.reviews}
    for blocker in result.blockers:
        if review := reviews.get(blocker.alert or ""):
            yield from _on_gaps("error", review, _advice(blocker))
        else:
            yield _command("error", _advice(blocker), file=blocker.path, title="Skill review")
    for review in result.advisory:
        yield from _on_gaps("notice", review, f"Advisory. {review.why}")
    yield from (_command("warning", note, title="Skill review") for note in result.notes)


def _on_gaps(severity: str, review: AlertReview, advice: str) -> Iterator[str]:
    """One for each line that holds a fact."""
    places: dict[tuple[str, int | None], list[str]] = {}
    for gap in review.open_gaps or review.alert.gaps:
        places.setdefault(location(gap, review.version), []).append(gap.text)
    for (path, line), facts in (places or {(review.version.path, None): []}).items():
        yield _command(severity, "\n".join([*facts, advice]), file=path, line=line, title=review.alert.level)


def _advice(blocker: Blocker) -> str:
    lines = [f"{blocker.message.rstrip('.')}."]
    if blocker.clears:
        lines += ["To clear it without a review:", *(f"- {step}" for step in blocker.clears)]
    if blocker.signers:
        lines.append(f"Who can sign: {listed(blocker.signers, MOST_SIGNERS)}")
    return "\n".join(lines if blocker.alert else [*lines, *blocker.commands])


def _command(severity: str, message: str, **properties: object) -> str:
    given = (
        f"{name}={visible(str(value)).translate(_IN_A_PROPERTY)}"
        for name, value in properties.items()
        if value
    )
    return f"::{severity} {','.join(given)}::{visible(message).translate(_IN_A_MESSAGE)}"
