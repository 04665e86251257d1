"""A skill as it stands: its pass rate run by run, and what else is known of it."""

from collections import Counter
from collections.abc import Sequence

from workbench.analysis.queue import Entry
from workbench.model.evals import Outcome
from workbench.model.findings import RunPoint, Skill, Version
from workbench.text.phrases import cases_named, counted, day, listed
from workbench.text.safe import excerpt
from workbench.tui.cell_table import CellTable
from workbench.tui.document import Blocks, field, muted, text
from workbench.tui.spans import Line, Styled
from workbench.tui.views.gaps import cited
from workbench.tui.views.history import movement
from workbench.tui.views.labels import LEVELS, case_title

_BARS = "▁▂▃▄▅▆▇█"
_LEGEND = "E: an exclusion was added. S: the suite changed."


def sparkline(points: Sequence[RunPoint], history: Sequence[Version], width: int) -> Line:
    """The latest runs, from 0 to 100%, with a letter where the scope or the suite changed between two."""
    spans: list[Styled] = []
    for at in range(max(len(points) - width, 0), len(points)):
        spans += _edits(history[points[at - 1].version + 1 : points[at].version + 1] if at else ())
        spans.append(Styled(_BARS[round(min(max(points[at].rate, 0), 1) * (len(_BARS) - 1))], "accent"))
    spans += _edits(history[points[-1].version + 1 :] if points else ())
    return spans[-width:]


def _edits(versions: Sequence[Version]) -> list[Styled]:
    marks = [Styled("E", "bad strong")] * any(version.exclusions_added for version in versions)
    return marks + [Styled("S", "warn")] * any(version.suite_changes for version in versions)


def standing(skill: Skill, history: Sequence[Version], waiting: Sequence[Entry], run_key: str) -> Blocks:
    if skill.decline:
        yield text(Styled(skill.decline, "bad strong"))
    if points := skill.points:
        span = f"{counted(len(points), 'run')} since {day(points[0].time)}"
        yield field("Results", Styled(rate(points[-1]), "strong"), f" on {day(points[-1].time)}; {span}")
        yield lambda width: [[Styled(" " * 10), *sparkline(points, history, width - 10)]]
        yield field("", Styled(_LEGEND, "muted"))
    elif skill.cases and not skill.retired:
        yield field("Results", f"None yet. {run_key} runs its {counted(skill.cases, 'case')}.")
    if skill.failing:
        unearned = ", until a pass is earned" * bool(skill.points and skill.points[-1].rate == 1)
        yield field("Failing", Styled(cases_named(skill.failing, most=2), "bad"), Styled(unearned, "muted"))
    for entry in waiting:
        label, elsewhere = LEVELS[entry.alert.level], entry.version.skill_key != skill.key
        where = Styled(f" on {entry.version.skill if elsewhere else entry.version.label}: ", "muted")
        yield field(
            "Waiting" * (entry is waiting[0]), Styled(label.word, label.role), where, entry.alert.summary
        )
    for fault in skill.faults:
        yield field("Broken", Styled(fault.text, "warn"))
    yield field("Suite", _suite(skill, history))
    if skill.unread_evals:
        yield field("", Styled(f"Nothing could be read from {listed(skill.unread_evals)}.", "warn"))
    if history:
        yield field("Scope", movement(history))
    if skill.mirrors:
        yield field("Mirrors", listed(skill.mirrors))
    if history and history[-1].objective:
        yield field("For", Styled(excerpt(history[-1].objective, 600), "muted"))


def rate(point: RunPoint) -> str:
    tallies = (point.cases, "cases"), (point.checks, "checks")
    counts = [f"{tally.passed} of {tally.total} {noun}" for tally, noun in tallies if tally]
    return f"{' and '.join(counts) or f'{point.rate:.0%}'} passed"


def _suite(skill: Skill, history: Sequence[Version]) -> str:
    changes = Counter(change.change for version in history for change in version.suite_changes)
    moved = ", ".join(f"{count} {kind}" for kind, count in changes.most_common())
    return (counted(skill.cases, "case") if skill.cases else "No cases") + (
        f"; so far {moved}." if moved else "."
    )


def matrix(skill: Skill, history: Sequence[Version], runs: Sequence[Sequence[Outcome]]) -> CellTable | None:
    """`runs` has the outcomes of each of the skill's points. What fails now, then what failed most, leads."""
    measured = [
        (point, {outcome.case: outcome for outcome in outcomes})
        for point, outcomes in zip(skill.points, runs, strict=False)
        if outcomes
    ]
    if not measured:
        return None
    latest = {case: outcome for _, outcomes in measured for case, outcome in outcomes.items()}
    failures = Counter(
        case for _, run in measured for case, outcome in run.items() if outcome.passed is False
    )
    last = measured[-1][1]
    cases = sorted(
        latest, key=lambda case: (case not in last, latest[case].passed is not False, -failures[case])
    )

    def explain(row: int, column: int) -> Blocks:
        point, outcomes = measured[column]
        label = history[point.version].label if point.version < len(history) else ""
        return _outcome(cases[row], outcomes.get(cases[row]), point, label)

    return CellTable(
        f"{skill.name}: cases by runs",
        [case_title(case) for case in cases],
        [day(point.time)[5:] for point, _ in measured],
        lambda row, column: _mark(measured[column][1].get(cases[row])),
        explain,
        cell_width=2,
        start=(0, len(measured) - 1),
    )


def runs_tab(table: CellTable, open_key: str) -> Blocks:
    yield muted(f"· passed  X failed  ~ flaky  ! error. {open_key} opens each result.")
    yield table.draw


def _mark(outcome: Outcome | None) -> Styled:
    if outcome is None or outcome.passed is None:
        return Styled("!" if outcome and outcome.errors else " ", "warn")
    return Styled(
        "~" if outcome.flaky else "·" if outcome.passed else "X", "good" if outcome.passed else "bad"
    )


def _outcome(case: str, outcome: Outcome | None, point: RunPoint, label: str) -> Blocks:
    name = Styled(case_title(case), "strong")
    if outcome is None:
        yield text(name, " was not in this run.")
    else:
        verdict = {
            True: Styled("passed", "good"),
            False: Styled("failed", "bad"),
            None: Styled("has no verdict", "warn"),
        }
        trials = f"{outcome.passes} passed, {outcome.fails} failed" + f", {outcome.errors} erred" * bool(
            outcome.errors
        )
        yield text(name, " ", verdict[outcome.passed], Styled(f"  trials: {trials}", "muted"))
        if outcome.reason or not outcome.passed:
            yield field("Reason", outcome.reason or Styled("The results give none.", "muted"))
    yield field("Run", f"{day(point.time)}, of version {label}: {rate(point)}")
    if outcome:
        details = {
            "Model": ", ".join(outcome.models),
            "Source": cited(outcome.source),
            "Prompt": outcome.input,
        }
        yield from (field(label, value) for label, value in details.items() if value)
