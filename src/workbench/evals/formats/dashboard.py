"""Benchmark dashboards in the github-action-benchmark shape: many runs, scores and no verdicts."""

import math
from functools import lru_cache

import msgspec

from workbench.evals import values
from workbench.evals.format import AsDocument, Format
from workbench.evals.reading import Reading
from workbench.evals.times import parse_time
from workbench.evals.values import Row, dig, head, listed, mapping
from workbench.model.eval_file import EvalFile
from workbench.model.evals import NOT_ACTIVATED, Arm, Result, Status

_SCALE = 10
_ARMS: dict[str, Arm] = {
    "Skilled Quality": "with_skill",
    "Isolated Quality": "with_skill",
    "Vanilla Quality": "without_skill",
    "Plugin Quality": "other",
}


# A dashboard is rewritten on every run, so its history is huge. These types decode only what is used.
class _Bench(msgspec.Struct, rename="camel", gc=False):
    name: str
    value: float | None = None
    not_activated: bool = False
    timed_out: bool = False


class _Commit(msgspec.Struct, gc=False):
    id: str | None = None


class _Run(msgspec.Struct, gc=False):
    benches: list[_Bench]
    commit: _Commit | None = None
    date: float | str | None = None
    model: str | None = None


class _Entries(msgspec.Struct, rename="pascal"):
    quality: list[_Run]


class _Dashboard(msgspec.Struct):
    entries: _Entries


def is_dashboard(document: Row) -> bool:
    return any("benches" in run for run in head(dig(document, "entries", "Quality")))


def read_if_plain(reading: Reading) -> EvalFile | None:
    """The quick way, for a file that has exactly the expected shape."""
    if b'"benches"' not in reading.data:
        return None
    try:
        runs = msgspec.json.decode(reading.data, type=_Dashboard).entries.quality
    except (msgspec.DecodeError, RecursionError):
        return None
    return reading.results("dashboard", (result for run in runs for result in _results(run, reading)))


def read(document: Row, reading: Reading) -> EvalFile:
    """The tolerant way: a bad bench costs only itself."""

    def results(row: Row) -> list[Result]:
        benches = reading.each(listed(row.get("benches")), _bench)
        commit = _Commit(values.text(mapping(row.get("commit")).get("id")))
        return _results(
            _Run(benches, commit, values.text(row.get("date")), values.text(row.get("model"))), reading
        )

    by_run = reading.each(document["entries"]["Quality"], results)
    return reading.results("dashboard", (result for run in by_run for result in run))


def _bench(row: Row) -> _Bench:
    value = None if row.get("value") is None else values.parse_number(row["value"])
    name = values.text(row.get("name")) or ""
    return _Bench(name, value, values.is_set(row.get("notActivated")), values.is_set(row.get("timedOut")))


def _results(run: _Run, reading: Reading) -> list[Result]:
    time = reading.optional(parse_time, run.date)
    commit = run.commit.id if run.commit else None
    name = f"{commit or ''}@{round((time or 0) * 1000)}/{run.model or ''}"
    results = []
    for bench in run.benches:
        if (subject := _subject(bench.name)) is None:
            continue  # an average over the scenarios
        skill, case, arm = subject
        score = None
        if bench.value is not None and math.isfinite(bench.value) and 0 <= bench.value <= _SCALE:
            score = round(bench.value / _SCALE, 6)
        status, reason = _outcome(bench, arm, score)
        results.append(
            Result(
                case,
                status,
                reason=reason,
                time=time,
                commit=commit,
                skill=skill,
                arm=arm,
                model=run.model,
                score=score,
                score_only=reason is None,
                run=name,
            )
        )
    return results


def _outcome(bench: _Bench, arm: Arm, score: float | None) -> tuple[Status, str | None]:
    if bench.not_activated and arm != "without_skill":
        return "fail", NOT_ACTIVATED
    if bench.timed_out:
        return "error", "timed out"
    if score is None:
        return "error", f"no score from 0 to {_SCALE}"
    return values.status_of_score(score), None


@lru_cache(maxsize=4096)
def _subject(name: str) -> tuple[str, str, Arm] | None:
    """The skill, case and arm in `<skill>/<scenario> - Skilled Quality`."""
    subject, _, measure = name.rpartition(" - ")
    skill, _, case = subject.partition("/")
    return (skill, case.strip(), _ARMS[measure]) if case.strip() and measure in _ARMS else None


FORMATS = (
    Format(
        "dashboard",
        "results",
        "Benchmark dashboard",
        "`entries.Quality` with `benches`",
        "The score must reach the pass mark. One file holds many runs. The plugin arm is `other`.",
        as_file=read_if_plain,
        syntaxes=("json",),
        as_document=AsDocument(is_dashboard, read),
        signatures=(("entries", "benches"),),
    ),
)
