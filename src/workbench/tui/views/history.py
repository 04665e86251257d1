"""A skill's timeline: exclusions accumulating against capabilities."""

from collections.abc import Iterator, Sequence
from functools import partial

from workbench.model.findings import Version
from workbench.text.phrases import counted, day
from workbench.text.safe import excerpt
from workbench.tui.document import Blocks, Paragraph, heading, text
from workbench.tui.spans import Line, Styled, fit
from workbench.tui.views.labels import LEVELS
from workbench.tui.views.topic import Topic


def timeline(topic: Topic) -> Blocks:
    yield text(Styled(movement(topic.history or [topic.version]), "strong"))
    yield partial(table, topic)
    yield from narrowed_before(topic)


def narrowed_before(topic: Topic, most: int | None = None) -> Blocks:
    if not (earlier := topic.earlier()):
        return
    rest = "; History has them all" * (most is not None and len(earlier) > most)
    yield heading("Narrowed before", counted(len(earlier), "time") + rest)
    for each in earlier[:most]:
        clauses = [
            *(f"not: {words}" for words in each.excluded),
            *(f"drops: {words}" for words in each.dropped),
        ]
        said = excerpt("; ".join(clauses), 120) if most else "; ".join(clauses)
        lead = [Styled(f"  {day(each.time)} ", "muted")]
        yield Paragraph([said, Styled(f"  {each.label}, {each.fate}", "muted")], lead)


def table(topic: Topic, width: int, around: int | None = None) -> Iterator[Line]:
    """Newest first. With `around`, only that many versions on each side of the current one."""
    versions = list(reversed(topic.history))
    roomy = width >= 70
    bar = 10 if width >= 56 else 6
    most = max(max(version.capability_count, version.exclusion_count, bar) for version in versions)
    if around is not None:
        at = next((index for index, version in enumerate(versions) if version is topic.version), 0)
        versions = versions[max(at - around, 0) :][: 2 * around + 1]
    yield fit([Styled(f"  {'version':<{20 if roomy else 8}}{'claims':>{bar + 4}}│excludes", "muted")], width)
    for version in versions:
        current = version is topic.version
        claims, excludes = (
            -(-count * bar // most) for count in (version.capability_count, version.exclusion_count)
        )
        yield fit(
            [
                Styled("> " if current else "  ", "key"),
                *fit([Styled(version.label, "strong" if current else "")], 8),
                Styled(f" {day(version.time)} " * roomy, "muted"),
                Styled(f"{version.capability_count} {'■' * claims}".rjust(bar + 4), "good"),
                Styled("│", "border"),
                Styled(f"{'■' * excludes} {version.exclusion_count}".ljust(bar + 4), "warn"),
                *happened(version, briefly=width < 56),
            ],
            width,
        )


def happened(version: Version, briefly: bool = False) -> list[Styled]:
    """Its alerts, else what kind of version it was."""
    labels = [LEVELS[alert.level] for alert in version.alerts]
    if briefly:
        return [Styled(label.mark, label.role) for label in labels[:1]]
    spans = [Styled(f"{label.word}  ", label.role) for label in labels]
    spans += [Styled(f"{version.kind}  ", "accent")] * (version.kind != "edited")
    return [*spans, Styled(version.subject_line, "muted")]


def movement(history: Sequence[Version]) -> str:
    living = [version for version in history if version.kind != "retired"] or history
    first, last = living[0], living[-1]
    if len(living) == 1:
        claims = counted(last.capability_count, "capability", "capabilities")
        return f"One version, with {claims} and {counted(last.exclusion_count, 'exclusion')}."
    exclusions = _from_to(first.exclusion_count, last.exclusion_count)
    capabilities = _from_to(first.capability_count, last.capability_count)
    return f"Over {len(living)} versions, exclusions {exclusions} and capabilities {capabilities}."


def _from_to(before: int, after: int) -> str:
    return (
        f"stayed at {after}"
        if before == after
        else f"{'rose' if after > before else 'fell'} from {before} to {after}"
    )
