"""`workbench cdi`: which eval cases are worth passing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import fill

import click
from msgspec.structs import asdict

from workbench.cli.options import format_option, print_json, print_text, start_path, warn
from workbench.model.discrimination import CaseQuality, Component, Lift, QualityReport, SkillQuality
from workbench.service.discrimination import quality_report
from workbench.service.library import Library
from workbench.text.phrases import NOT_CONFIRMED, counted, figure
from workbench.text.safe import excerpt, one_line

_WIDTH = 80
_BAR = 10
_TREND_SHOWN = 6
_HEADER = f"  {'grade':5} {'CDI':>4} {'bounds':9} {'runs':>4} {'lift':>5} {'sd':>3} {'tau':>5}  case"
_LEGEND = (
    "A dash is not confirmed. Bounds are what the unmeasured components allow; a grade needs half the weight "
    "measured. Lift is points gained with the skill (* beyond noise), sd the spread of scores, and tau how "
    "steadily agents keep their order. `--skill NAME` shows each case in full."
)


@click.command()
@click.option("--skill", metavar="NAME", help="Show this skill's cases in full. A name or a folder.")
@click.option(
    "--results",
    metavar="PATH",
    multiple=True,
    type=click.Path(path_type=Path, exists=True, file_okay=False),
    help="Also read the results in this folder. May be repeated.",
)
@format_option()
def cdi(skill: str | None, results: tuple[Path, ...], output: str) -> None:
    """Grade eval cases by how well they separate good agents from bad."""
    report = quality_report(Library.open(start_path(), results), skill=skill)
    if output == "json":
        cases = [_case_json(each, case) for each in report.skills for case in each.cases]
        print_json({"schema": 1, "cases": cases, "problems": report.problems})
        return
    if report.problems:
        warn(
            f"{counted(len(report.problems), 'file')} could not be read in full; `workbench scan` lists them."
        )
    print_text("\n".join(_text(report, in_full=skill is not None)))


def _case_json(skill: SkillQuality, case: CaseQuality) -> dict[str, object]:
    return {
        "skill": skill.name,
        "path": skill.path,
        **asdict(case),
        "anti_patterns": [pattern.name for pattern in case.anti_patterns],
        "diagnoses": case.anti_patterns,
        "components": {
            part.name: None if part.value is None else _component_json(part) for part in case.components
        },
        "missing": {part.name: part.note for part in case.components if part.value is None},
    }


def _component_json(part: Component) -> dict[str, object]:
    return {"raw": part.raw, "value": part.value, "weight": part.weight, "note": part.note}


def _text(report: QualityReport, in_full: bool) -> Iterator[str]:
    if not report.skills:
        yield "No eval results were found, so no case can be graded."
        yield _wrapped(
            "Commit them under <skill>/evals/results/, name their branch or folder under `results` in "
            ".review/config.yaml, or pass --results PATH."
        )
        return
    for skill in report.skills:
        yield f"{one_line(skill.name)}  ({one_line(skill.path)})"
        if in_full:
            for case in skill.cases:
                yield from ("", *_in_full(case))
        else:
            yield from _table(skill.cases)
        yield ""
    if not in_full:
        yield from _gaps([case for skill in report.skills for case in skill.cases if case.active])
        yield _wrapped(_LEGEND)


def _table(cases: Sequence[CaseQuality]) -> Iterator[str]:
    yield _HEADER
    active = [case for case in cases if case.active]
    for case in active:
        raw = {part.name: part.raw for part in case.components}
        figures = (
            f"  {case.grade or '-':6}{_cell(case.cdi, '.2f'):>4} {_bounds(case)} {case.runs:4} "
            f"{_lift_cell(case.lift):>5} {_cell(raw['score_variance'], '.0f'):>3} "
            f"{_cell(raw['repeat_stability'], '.2f'):>5}  "
        )
        yield figures + one_line(case.case)
        flags = [*(["quarantined"] if case.quarantine else []), *(each.name for each in case.anti_patterns)]
        if flags:
            yield f"{'':{len(figures)}}! {', '.join(flags)}"
    if len(active) < len(cases):
        yield f"  and {counted(len(cases) - len(active), 'case')} that only earlier versions ran"


def _gaps(cases: Sequence[CaseQuality]) -> Iterator[str]:
    """What the results would need to hold for more of the index to be measured."""
    needs: dict[str, Counter[str]] = {}
    for case in cases:
        for part in case.components:
            if part.value is None:
                needs.setdefault(part.name, Counter())[part.note] += 1
    graded = sum(case.grade is not None for case in cases)
    yield f"{graded} of {counted(len(cases), 'case')} graded." + (" Not measured:" if needs else "")
    for name, notes in sorted(needs.items(), key=lambda item: -item[1].total()):
        yield f"  {name:19}{counted(notes.total(), 'case'):>10}  {notes.most_common(1)[0][0]}"
    yield ""


def _in_full(case: CaseQuality) -> Iterator[str]:
    errors = f", {case.errors} more without an outcome" if case.errors else ""
    yield f"{one_line(case.case)}  ({one_line(case.window)}: {counted(case.runs, 'run')}{errors})"
    if case.input:
        yield f"  > {excerpt(case.input, _WIDTH - 4)}"
    yield _wrapped(case.summary, "  ")
    if case.quarantine:
        yield _wrapped(f"Quarantined. {case.quarantine}", "  ")
    if not case.runs:
        return
    yield f"  CDI {figure(case.cdi)} on {case.measured_weight:.0%} of the weight; bounds {_bounds(case)}"
    for part in case.components:
        bar = (
            NOT_CONFIRMED
            if part.value is None
            else f"{'#' * round(part.value * _BAR):.<{_BAR}} {part.value:.2f}"
        )
        yield f"    {part.name:19}{bar:16}{one_line(part.note)}"
    yield from _scores(case)
    for pattern in case.anti_patterns:
        yield _wrapped(f"{pattern.name}: {pattern.cause} {pattern.fix}", "  ")


def _scores(case: CaseQuality) -> Iterator[str]:
    yield "  Agents"
    for agent in case.agents:
        name = one_line(agent.name) + (" (reference)" if agent.reference else "")
        yield f"    {agent.tier or 'unrated':8}{agent.mean:4.0f} in {counted(agent.runs, 'run'):9} {name}"
    yield "  Bands  " + ", ".join(f"{band.name} ({band.low}-{band.high}) {band.runs}" for band in case.bands)
    if case.lift:
        interval = case.lift.interval
        within = (
            f"95% interval {interval[0]:+.0f} to {interval[1]:+.0f}"
            if interval
            else "too few runs for an interval"
        )
        yield f"  Lift   {case.lift.points:+.0f} points, {within}"
    if len(case.trend) > 1:
        recent = case.trend[-_TREND_SHOWN:]
        decay = f", {case.decay:.2f} below its best" if case.decay else ""
        yield "  Trend  CDI   " + " > ".join(f"{_cell(point.cdi, '.2f'):>4}" for point in recent) + decay
        yield "         score " + " > ".join(f"{_cell(point.mean, '.0f'):>4}" for point in recent)


def _bounds(case: CaseQuality) -> str:
    return f"{case.bounds[0]:.2f}-{case.bounds[1]:.2f}"


def _lift_cell(lift: Lift | None) -> str:
    return "- " if lift is None else f"{round(lift.points):+}{'*' if lift.beyond_noise else ' '}"


def _cell(value: float | None, style: str) -> str:
    return "-" if value is None else format(value, style)


def _wrapped(text: str, indent: str = "") -> str:
    return fill(
        one_line(text), _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
