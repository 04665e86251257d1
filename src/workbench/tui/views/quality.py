"""How well one eval case separates good agents from bad."""

from workbench.model.discrimination import CaseQuality, Grade
from workbench.text.phrases import NOT_CONFIRMED, counted, day, figure
from workbench.text.safe import excerpt
from workbench.tui.document import BLANK, Blocks, Paragraph, field, heading, muted, row, text
from workbench.tui.spans import Part, Styled, fit

GRADES: dict[Grade | None, str] = {
    "S": "good strong",
    "A": "good",
    "B": "accent",
    "C": "warn",
    "Reject": "bad",
    None: "muted",
}
_BAR = 10


def grade(value: Grade | None) -> Styled:
    return Styled(value or "-", GRADES[value])


def index(case: CaseQuality) -> Blocks:
    yield text(Styled(case.summary, "strong"))
    low, high = case.bounds
    rest = f"; the rest could make it {low:.2f}–{high:.2f}" if case.measured_weight < 0.995 else ""
    yield text(
        f"CDI {figure(case.cdi)}", Styled(f" over {case.measured_weight:.0%} of its weight{rest}", "muted")
    )
    if case.quarantine:
        yield text(Styled("Quarantined: ", "bad strong"), case.quarantine)
    yield BLANK
    for part in sorted(case.components, key=lambda each: each.value is None):
        amount = (
            [Styled(f"{NOT_CONFIRMED:<{_BAR + 6}}", "muted")]
            if part.value is None
            else [*_bar(part.value), f" {part.value:.2f} "]
        )
        yield Paragraph([Styled(part.note, "muted")], [f"{part.name.replace('_', ' '):<19}", *amount])
    for pattern in case.anti_patterns:
        yield heading(f"Anti-pattern: {pattern.name.replace('_', ' ')}")
        yield from (field("Seen", pattern.evidence), field("Cause", pattern.cause), field("Fix", pattern.fix))
    if case.input:
        yield heading("Prompt")
        yield text(excerpt(case.input, 2000))


def scores(case: CaseQuality) -> Blocks:
    yield heading(
        "Scores",
        counted(case.runs, "run") + (f", and {case.errors} without an outcome" if case.errors else ""),
    )
    most = max(*case.histogram, 1)
    for low, runs in reversed(list(zip(range(0, 100, 10), case.histogram, strict=True))):
        bar = "■" * -(-runs * 2 * _BAR // most)
        yield row(
            Styled(f"{low:>3}–{low + 10:<3}", "muted"),
            Styled("│", "border"),
            Styled(bar, "accent"),
            f" {runs or ''}",
        )
    yield heading("Calibration bands")
    for band in reversed(case.bands):
        yield row(f"{band.name:<9}", Styled(f"{band.low:>3}–{band.high:<4}", "muted"), f"{band.runs:>4}")


def agents(case: CaseQuality) -> Blocks:
    if lift := case.lift:
        interval = f" (95%: {lift.interval[0]:+.0f} to {lift.interval[1]:+.0f})" if lift.interval else ""
        noise = (
            "beyond noise"
            if lift.beyond_noise
            else "within noise"
            if lift.interval
            else "too few runs to tell"
        )
        yield text(
            Styled(f"The skill moves the score by {lift.points:+.0f} points{interval}: {noise}.", "strong")
        )
        yield muted(f"{lift.with_skill:.0f} with it, {lift.without_skill:.0f} without.")
    yield heading("Agents", "highest rated first")
    names = max((len(agent.name) for agent in case.agents), default=0)
    for agent in case.agents:
        rating = "" if agent.rating is None else f", rated {agent.rating:.0f} from {agent.rating_source}"
        about = f"{counted(agent.runs, 'run')}{rating}{', the reference' * agent.reference}"
        lead: list[Part] = [
            Styled(f"{agent.tier or 'unrated':<8}", "muted"),
            *_bar(agent.mean / 100),
            f" {agent.mean:>3.0f}  ",
        ]
        yield Paragraph([*fit([agent.name], min(names, 60)), Styled(f"  {about}", "muted")], lead)


def trend(case: CaseQuality) -> Blocks:
    yield heading("Trend", f"the index is {case.decay:.2f} below its best" if case.decay else "newest first")
    yield row(
        Styled(f"{'version':<9}{'mean score':<{_BAR + 6}}{'CDI':<6}{'grade':<7}{'runs':>4}  date", "muted")
    )
    for point in reversed(case.trend):
        mean = fit([] if point.mean is None else [*_bar(point.mean / 100), f" {point.mean:>3.0f}"], _BAR + 6)
        value = "-" if point.cdi is None else figure(point.cdi)
        rest = Styled(f"{point.runs:>4}  {day(point.time)}", "muted")
        yield row(*fit([point.window], 8), " ", *mean, f"{value:<6}", *fit([grade(point.grade)], 7), rest)


def _bar(share: float) -> list[Styled]:
    filled = round(min(max(share, 0), 1) * _BAR)
    return [Styled("■" * filled, "accent"), Styled("·" * (_BAR - filled), "border")]
