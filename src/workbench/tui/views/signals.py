"""A version's finding in a plain sentence, and then in figures."""

from workbench.model.findings import SCOPE_LEVELS, Signals
from workbench.model.settings import Thresholds
from workbench.text.phrases import NOT_CONFIRMED, figure
from workbench.tui.document import Blocks, Paragraph, heading, muted, row, text
from workbench.tui.spans import Styled
from workbench.tui.views.gaps import rejections
from workbench.tui.views.labels import byline, weight
from workbench.tui.views.topic import Topic

_MEANINGS = {"FEC": "after failure", "NCR": "newly passing", "PNS": "foreseen"}


def opening(topic: Topic) -> Blocks:
    version, alert = topic.version, topic.alert
    yield from rejections(topic.review) if topic.review else ()
    yield text(Styled(alert.summary if alert else version.progress.statement, "strong"))
    if alert and (alert.undone or alert.moot):
        yield text(
            Styled(
                "A later version undid this." if alert.undone else "The skill has since been retired.", "good"
            )
        )
    elif topic.why:
        yield text(*weight(topic.blocks, topic.why))
    if version.signals.scr and (alert is None or alert.level in SCOPE_LEVELS):
        yield text(*_in_a_row(version.signals, topic.thresholds))
        if topic.review and topic.review.corrected:
            yield text(Styled("As corrected: ", "accent"), *_in_a_row(topic.review.signals, topic.thresholds))
    yield row(Styled(f"{byline(version)}  ", "muted"), version.subject_line)
    if alert and alert.quote and alert.quote not in version.subject_line:
        yield row(Styled("> ", "muted"), Styled(alert.quote, "warn"))


def explained(topic: Topic) -> Blocks:
    yield heading("Signals")
    if not topic.version.signals.scr:
        yield muted("No new exclusions.")
        return
    yield from _table(topic.version.signals, topic.thresholds)
    if topic.review and topic.review.corrected:
        yield heading("As corrected by reviewers")
        yield from _table(topic.review.signals, topic.thresholds)


def _table(signals: Signals, thresholds: Thresholds) -> Blocks:
    yield Paragraph([Styled("new exclusions", "muted")], [Styled(f"SCR {signals.scr:<5}", "strong")])
    for name, value, crossed in _shares(signals, thresholds):
        if value is None:
            yield muted(f"{name} {NOT_CONFIRMED}")
        else:
            lead = Styled(f"{name} {figure(value)} ", "bad strong" if crossed else "strong")
            yield Paragraph([Styled(f"{_MEANINGS[name]} {crossed}".strip(), "muted")], [lead])


def _in_a_row(signals: Signals, thresholds: Thresholds) -> list[Styled]:
    spans = [Styled(f"SCR {signals.scr}")]
    shares = _shares(signals, thresholds)
    for name, value, crossed in shares:
        if value is not None:
            spans.append(Styled(f"   {name} {figure(value)} {crossed}".rstrip(), "bad" if crossed else ""))
    if unknown := [name for name, value, _ in shares if value is None]:
        spans.append(Styled(f"   {', '.join(unknown)} {NOT_CONFIRMED}", "muted"))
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
