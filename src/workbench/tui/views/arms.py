"""What runs have measured: the arms side by side, and the trials behind each cell."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from workbench.model.findings import Version
from workbench.model.runs import ARMS, CaseVerdict, Counts, Measurement, RunArm
from workbench.service.messages import PromptTry, RunDone
from workbench.text.phrases import counted
from workbench.tui.cell_table import CellTable
from workbench.tui.document import BLANK, Blocks, field, heading, muted, text
from workbench.tui.keymap import Keymap
from workbench.tui.spans import Styled
from workbench.tui.views.labels import case_title

Runs = Mapping[tuple[str, str], RunDone]  # those of this session, by the gap left out and the prompt typed

_MEANINGS: dict[RunArm, str] = {
    "before": "old skill, old suite",
    "after": "new skill, old suite",
    "control": "old skill, new suite",
    "proposed": "new skill, new suite",
}
_WITHOUT: dict[RunArm, str] = {"before": "without the exclusion", "after": "with the exclusion"}
_ROLES: dict[CaseVerdict, str] = {
    "fixed": "good strong",
    "covered": "good",
    "broken": "bad strong",
    "eased": "bad strong",
}
_STATUSES = {"pass": "good", "fail": "bad", "error": "warn"}
_NOTHING = Styled("·", "muted")


class ArmsRow(NamedTuple):
    title: str
    cells: Sequence[Styled]  # one for each arm, then the verdict
    explain: Callable[[RunArm | None], Blocks]


def runs_tab(version: Version, runs: Runs, progress: str, keymap: Keymap) -> Blocks:
    if progress:
        yield text(
            Styled(f"{progress}…", "accent"),
            Styled(f"  {keymap.key('cancel')} stops it, and keeps the finished trials.", "muted"),
        )
    if (shown := table(version, runs)) is None:
        yield from (
            () if progress else [muted(f"Nothing has been measured. {keymap.key('run')} runs the cases.")]
        )
        return
    yield shown.draw
    yield BLANK
    yield muted(f"Trials passed. {keymap.key('open')} opens each cell's transcripts and reasons.")
    yield muted("; ".join(f"{arm}: {meaning}" for arm, meaning in _MEANINGS.items()))


def table(version: Version, runs: Runs) -> CellTable | None:
    rows = list(_rows(version, runs))
    columns: list[RunArm | None] = [*ARMS, None]
    if not rows:
        return None
    return CellTable(
        f"{version.skill} {version.label}: runs",
        [row.title for row in rows],
        [arm or "verdict" for arm in columns],
        lambda row, column: rows[row].cells[column],
        lambda row, column: rows[row].explain(columns[column]),
        cell_width=11,
        start=(0, 1),
    )


def _rows(version: Version, runs: Runs) -> Iterator[ArmsRow]:
    """This session's experiments lead, the latest first. Its last run stands in until a scan has read it."""
    exclusions = {gap.id: gap.subject for alert in version.alerts for gap in alert.gaps}
    for (without, prompt), run in reversed(list(runs.items())):
        if prompt:
            cells = [_taken([each for each in run.tries if each.arm == arm]) for arm in ARMS]
            yield ArmsRow(f'"{prompt}"', [*cells, _NOTHING], partial(_tries, prompt, run.tries))
        for each in run.measurements if without else ():
            yield _measured(f'{each.case}, without "{exclusions.get(without, without)}"', each, _WITHOUT)
    measured = version.measurements or runs.get(("", ""), RunDone()).measurements
    for each in sorted(measured, key=lambda each: each.verdict not in _ROLES):
        yield _measured(case_title(each.case), each, _MEANINGS)


def _measured(title: str, measurement: Measurement, meanings: Mapping[RunArm, str]) -> ArmsRow:
    verdict = Styled(measurement.verdict.replace("_", " "), _ROLES.get(measurement.verdict, ""))
    cells = [_counts(measurement.arms.get(arm)) for arm in ARMS]
    return ArmsRow(title, [*cells, verdict], partial(_trials, title, measurement, meanings))


def _counts(counts: Counts | None) -> Styled:
    if counts is None:
        return _NOTHING
    if not counts.judged:
        return Styled("error", "warn") if counts.errors else _NOTHING
    role = "good" if not counts.fails else "bad" if not counts.passes else "warn"
    return Styled(f"{counts.passes}/{counts.judged}{'!' * bool(counts.errors)}", role)


def _taken(tries: Sequence[PromptTry]) -> Styled:
    known = [each.taken for each in tries if each.taken is not None]
    if not known:
        return Styled("error", "warn") if tries else _NOTHING
    return Styled(
        "takes it" if all(known) else f"takes {sum(known)}/{len(known)}" if any(known) else "stays out"
    )


def _trials(
    title: str, measurement: Measurement, meanings: Mapping[RunArm, str], arm: RunArm | None
) -> Blocks:
    from workbench.service.runs.browsing import trials_of

    yield text(Styled(title, "strong"), f": {measurement.note}")
    if arm is None or arm not in measurement.arms:
        signed = "signed by trusted keys" if measurement.trusted else "not all signed by a trusted key"
        yield muted(
            f"It was not run in `{arm}`."
            if arm
            else f"From {counted(len(measurement.runs), 'run')}, {signed}."
        )
        return
    yield text(
        Styled(arm, "accent"), f" ({meanings.get(arm, arm)}): ", _counts(measurement.arms[arm]), " passed"
    )
    trials = trials_of(measurement, arm)
    if not trials:
        yield muted("Its transcripts are on the machine that made the run.")
    for number, trial in enumerate(trials, 1):
        yield from _trial(
            number, Styled(trial.status, _STATUSES[trial.status]), trial.reason, trial.transcript
        )


def _tries(prompt: str, tries: Sequence[PromptTry], arm: RunArm | None) -> Blocks:
    yield text(Styled(prompt, "strong"))
    for number, each in enumerate((each for each in tries if each.arm == arm), 1):
        yield from _trial(number, _taken([each]), each.reason, each.transcript)


def _trial(number: int, result: Styled, reason: str, transcript: str) -> Blocks:
    yield heading(f"Trial {number}")
    yield field("Result", result)
    if reason:
        yield field("Reason", reason)
    yield from (text(Styled(line, "muted")) for line in transcript.splitlines())
