"""Cases by versions: what passed, what failed, and how far to trust it."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from workbench.model.evals import Outcome
from workbench.model.findings import Version
from workbench.tui.document import Blocks, heading, muted, text
from workbench.tui.spans import Line, Styled, fit, wrap
from workbench.tui.views.labels import case_title
from workbench.tui.views.topic import Topic

_CELL = 9
_LEGEND = {
    "~": "~ flaky: its trials disagree",
    "!": "! some trials ended in an error",
    "*": "* another model than in the column before",
}


def grid(topic: Topic) -> Blocks:
    if not any(column.outcomes for column in _columns(topic)):
        yield heading("Results")
        yield muted(
            "This skill has no eval results. Run its cases, commit some results, or give --results PATH."
        )
        return
    yield heading("Results", "" if topic.version.outcomes else "this version has none")
    yield partial(_table, topic)
    if noise := topic.version.progress.noise:
        yield text(Styled(noise, "warn"))


def _columns(topic: Topic) -> list[Version]:
    """A pull request's view has no earlier versions, so the base's results stand in for them."""
    current = topic.version
    columns = [version for version in topic.history if version.outcomes or version is current]
    if current.prior_outcomes and columns[:1] == [current]:
        columns.insert(0, replace(current, label="base", outcomes=current.prior_outcomes))
    return columns


def _table(topic: Topic, width: int) -> Iterator[Line]:
    current = topic.version
    columns = _columns(topic)
    has_baseline = any(_baseline_trials(outcome) for version in columns for outcome in version.outcomes)
    longest = max(len(case_title(outcome.case)) for version in columns for outcome in version.outcomes)
    names = min(max(longest, 7) + 2, max(width * 2 // 5, 8))
    shown = _window(columns, current, max((width - names) // _CELL - has_baseline, 1))
    outcomes = [{outcome.case: outcome for outcome in version.outcomes} for version in shown]
    changes = _model_changes(shown)

    def cells(first: Styled, rest: Sequence[Styled]) -> Line:
        return [
            *fit([first], names - 1),
            Styled(" "),
            *(span for cell in rest for span in fit([cell], _CELL)),
        ]

    titles = [
        _title(version, version is current, changed) for version, changed in zip(shown, changes, strict=True)
    ]
    yield cells(Styled(""), [*titles, *[Styled(" no skill", "muted")] * has_baseline])
    marks = {"*"} if any(changes) else set()
    concerned = {case for review in topic.gaps for case in review.gap.cases}
    for case in _case_order(outcomes, concerned):
        found = [column.get(case) for column in outcomes]
        marks.update(mark for outcome in found if outcome for mark in _marks(outcome))
        name = Styled(case_title(case), "strong" if case in concerned else "")
        yield cells(name, [*map(_cell, found), *[_baseline(found)] * has_baseline])
    yield cells(Styled("passing", "muted"), [_tally(version) for version in shown])
    legend = [meaning for mark, meaning in _LEGEND.items() if mark in marks]
    legend += [
        f"{version.label} ran on {_models(version)}"
        for version, changed in zip(shown, changes, strict=True)
        if changed
    ]
    legend += [f"{len(shown)} of {len(columns)} versions shown"] * (len(shown) < len(columns))
    if legend:
        yield from wrap([Styled("; ".join(legend), "muted")], width)


def _window(columns: Sequence[Version], current: Version, room: int) -> Sequence[Version]:
    """Mostly what came before the current version, and one after it if there is room."""
    at = next((index for index, version in enumerate(columns) if version is current), len(columns) - 1)
    end = min(max(at + 1 + (room > 2), room), len(columns))
    return columns[max(end - room, 0) : end]


def _case_order(columns: Sequence[dict[str, Outcome]], concerned: set[str]) -> list[str]:
    """The alert's own cases, then those that ever failed, then the rest."""
    failing = {case for column in columns for case, outcome in column.items() if not outcome.passed}
    cases = dict.fromkeys(case for column in columns for case in column)
    return sorted(cases, key=lambda case: (case not in concerned, case not in failing))


def _title(version: Version, is_current: bool, model_changed: bool) -> Styled:
    label = version.label[: _CELL - 2 - model_changed] + "*" * model_changed
    return Styled(f"[{label}]", "tab") if is_current else Styled(f" {label}", "muted")


def _cell(outcome: Outcome | None) -> Styled:
    if outcome is None:
        return Styled(" ·", "muted")
    if outcome.passed is None:
        return Styled(" error", "warn") if outcome.errors else Styled(" skipped", "muted")
    return (
        Styled(f" pass{_marks(outcome)}", "good")
        if outcome.passed
        else Styled(f" FAIL{_marks(outcome)}", "bad")
    )


def _marks(outcome: Outcome) -> str:
    return "~" * outcome.flaky + "!" * bool(outcome.errors and outcome.passed is not None)


def _baseline_trials(outcome: Outcome) -> int:
    return outcome.baseline_passes + outcome.baseline_fails


def _baseline(found: Sequence[Outcome | None]) -> Styled:
    """The latest runs without the skill. A case that passes there says little about the skill."""
    for outcome in reversed(found):
        if outcome and (trials := _baseline_trials(outcome)):
            return Styled(f" {outcome.baseline_passes}/{trials} pass", "muted")
    return _cell(None)


def _tally(version: Version) -> Styled:
    verdicts = [outcome.passed for outcome in version.outcomes if outcome.passed is not None]
    return Styled(f" {sum(verdicts)}/{len(verdicts)}", "muted") if verdicts else _cell(None)


def _models(version: Version) -> str:
    return ", ".join(sorted({model for outcome in version.outcomes for model in outcome.models}))


def _model_changes(columns: Sequence[Version]) -> list[bool]:
    changes, last = [], ""
    for models in map(_models, columns):
        changes.append(bool(last and models and models != last))
        last = models or last
    return changes
