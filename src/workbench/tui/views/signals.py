"""A version's finding in a plain sentence, and then in figures."""

from workbench.model.findings import SCOPE_LEVELS, Signals
from workbench.model.settings import Thresholds
from workbench.text.phrases import NOT_CONFIRMED, figure
from workbench.tui.document import Blocks, Paragraph, heading, muted, row, text
from workbench.tui.spans import Span
from workbench.tui.views.labels import byline
from workbench.tui.views.subject import Subject

_MEANINGS = {"FEC": "after failure", "NCR": "newly passing", "PNS": "foreseen"}


def opening(subject: Subject, with_figures: bool) -> Blocks:
    version, alert = subject.version, subject.alert
    yield text(Span(alert.summary if alert else version.progress.statement, "strong"))
    if alert and alert.undone:
        yield text(Span("A later version undid this.", "good"))
    if with_figures and version.signals.scr and (alert is None or alert.level in SCOPE_LEVELS):
        yield text(*_in_a_row(version.signals, subject.thresholds))
        if subject.review and subject.review.corrected:
            yield text(
                Span("As corrected: ", "accent"), *_in_a_row(subject.review.signals, subject.thresholds)
            )
    yield row(Span(f"{byline(version)}  ", "muted"), version.subject_line)


def explained(subject: Subject) -> Blocks:
    yield heading("Signals")
    if not subject.version.signals.scr:
        yield muted("No new exclusions.")
        return
    yield from _table(subject.version.signals, subject.thresholds)
    if subject.review and subject.review.corrected:
        yield heading("As corrected by reviewers")
        yield from _table(subject.review.signals, subject.thresholds)


def _table(signals: Signals, thresholds: Thresholds) -> Blocks:
    yield Paragraph([Span("new exclusions", "muted")], [Span(f"SCR {signals.scr:<5}", "strong")])
    for name, value, crossed in _shares(signals, thresholds):
        if value is None:
            yield muted(f"{name} {NOT_CONFIRMED}")
        else:
            lead = Span(f"{name} {figure(value)} ", "bad strong" if crossed else "strong")
            yield Paragraph([Span(f"{_MEANINGS[name]} {crossed}".strip(), "muted")], [lead])


def _in_a_row(signals: Signals, thresholds: Thresholds) -> list[Span]:
    spans = [Span(f"SCR {signals.scr}")]
    shares = _shares(signals, thresholds)
    for name, value, crossed in shares:
        if value is not None:
            spans.append(Span(f"   {name} {figure(value)} {crossed}".rstrip(), "bad" if crossed else ""))
    if unknown := [name for name, value, _ in shares if value is None]:
        spans.append(Span(f"   {', '.join(unknown)} {NOT_CONFIRMED}", "muted"))
    return spans


def _shares(signals: Signals, thresholds: Thresholds) -> list[tuple[str, float | None, str]]:
    """Each with the threshold that it has crossed, if any."""

    def crossed(value: float | None, sign: str, limit: float) -> str:
        beyond = value is not None and (value > limit if sign == ">" else value < limit)
        return f"({sign}{limit:.2f})" if beyond and signals.scr else ""

    return [
        ("FEC", signals.fec, crossed(signals.fec, ">", thresholds.fec)),
        ("NCR", signals.ncr, crossed(signals.ncr, "<", thresholds.ncr)),
        ("PNS", signals.pns, crossed(signals.pns, "<", thresholds.pns)),
    ]
