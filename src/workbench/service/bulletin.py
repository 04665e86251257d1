"""A library as its lead reads it: what got worse, what was given up and why, who signed, what falls due."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from workbench.analysis.queue import Entry, grouped
from workbench.model.findings import Level, Report, Skill
from workbench.model.oversight import Rollup
from workbench.model.review import AlertReview, LedgerEntry, ReviewState
from workbench.review.fields import gist_of
from workbench.review.rollup import roll_up
from workbench.text.phrases import day

_NOT_A_CHANGE = (Level.REGRESSION, Level.CONTRACT_DRIFT, Level.WEAK_EVAL, Level.UNMEASURED)


class Remark(Struct, frozen=True):
    skill: str
    text: str


class Concession(Struct, frozen=True):
    """One event that gave something up."""

    day: str
    level: Level
    skills: tuple[str, ...]
    summary: str
    state: str
    reason: str  # the signer's words, or else the commit's subject
    decision: str | None
    signer: str | None
    retired: bool
    event: str


class Bulletin(Struct, frozen=True):
    library: str
    since: date | None
    worse: tuple[Remark, ...]
    given_up: tuple[Concession, ...]  # within the period; retired skills last
    signed: dict[str, dict[str, int]]  # within the period: each signer's records, by kind
    broken: tuple[Remark, ...]
    rollup: Rollup


def bulletin(
    name: str, report: Report, state: ReviewState, since: date | None, wanted: Callable[[str], bool] | None
) -> Bulletin:
    """`wanted` picks skills by the path of their SKILL.md."""
    skills = [skill for skill in report.skills if wanted is None or wanted(skill.path)]
    keys = {skill.key for skill in skills}
    versions = tuple(version for version in report.versions if version.skill_key in keys)
    if wanted:
        state = replace(state, commitments=tuple(it for it in state.commitments if it.skill_key in keys))
    entries = [
        Entry(version, alert)
        for version in reversed(versions)
        for alert in version.alerts
        if since and day(version.time) >= since.isoformat() and not alert.undone
    ]
    rollup = roll_up(replace(report, skills=tuple(skills), versions=versions), state)
    declining = {skill.key for skill in skills if skill.decline and not skill.retired}
    retired = {skill.key for skill in skills if skill.retired}
    in_order = sorted(rollup.skills, key=lambda skill: (skill.key in retired, skill.key not in declining))
    records = [
        entry.record
        for entry in (signed_since(state.entries, since) if since else ())
        if entry.record
        and entry.sound
        and not (wanted and entry.record.about and not wanted(entry.record.about.path))
    ]
    signed: dict[str, Counter[str]] = {}
    for record in records:
        signed.setdefault(record.signer, Counter())[record.kind] += 1
    return Bulletin(
        library=name,
        since=since,
        worse=_worse(skills, entries),
        given_up=_given_up(entries, state, retired),
        signed={signer: dict(kinds) for signer, kinds in sorted(signed.items())},
        broken=tuple(
            Remark(skill.name, f"{fault.text} ({fault.path}:{fault.line})")
            for skill in skills
            for fault in skill.faults
        ),
        rollup=replace(rollup, skills=tuple(in_order)),
    )


def signed_since(entries: Sequence[LedgerEntry], since: date) -> list[LedgerEntry]:
    """An unreadable record has no date, and must not drop out of sight for that."""
    return [entry for entry in entries if entry.record is None or entry.record.time >= since.isoformat()]


def _worse(skills: Sequence[Skill], entries: Sequence[Entry]) -> tuple[Remark, ...]:
    found = {
        skill.key: Remark(skill.name, skill.decline)
        for skill in skills
        if skill.decline and not skill.retired
    }
    for entry in entries:
        if entry.alert.level is Level.REGRESSION and not (entry.alert.advisory or entry.alert.moot):
            found.setdefault(entry.version.skill_key, Remark(entry.version.skill, entry.alert.summary))
    return tuple(found.values())


def _given_up(entries: Sequence[Entry], state: ReviewState, retired: set[str]) -> tuple[Concession, ...]:
    """An announced retirement stops no merge, but a lead still wants to hear of it."""
    changes = [
        entry
        for entry in entries
        if entry.alert.level not in _NOT_A_CHANGE
        and (entry.version.kind == "retired" or not entry.alert.advisory)
    ]
    found = [
        _concession([state.alerts[entry.alert.id] for entry in event], retired) for event in grouped(changes)
    ]
    return tuple(sorted(found, key=lambda each: each.retired))


def _concession(event: Sequence[AlertReview], retired: set[str]) -> Concession:
    first = min(event, key=lambda review: (review.state == "settled", review.advisory))
    record = first.decision.record if first.decision else None
    return Concession(
        day=day(first.version.time),
        level=first.alert.level,
        skills=tuple(review.version.skill for review in event),
        summary=first.alert.gaps[0].text if len(first.alert.gaps) == 1 else first.alert.summary,
        state="advisory" if first.advisory and first.state == "open" else first.state,
        reason=gist_of(record) if record else first.version.subject_line,
        decision=record.kind if record else None,
        signer=record.signer if record else None,
        retired=all(review.version.skill_key in retired for review in event),
        event=first.alert.event,
    )
