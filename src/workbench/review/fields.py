"""What each kind of record must say. Forms, commands and the fold all check with these rules."""

import re
from collections.abc import Mapping, Sequence
from datetime import date

from workbench.model.records import ANSWERS, ON_ALERTS, Draft, Record, RecordKind
from workbench.model.review import FieldError, FormField, Signed
from workbench.review.dates import day_of, moment_of, parse_day, year_after

VOICES = ("sounding-board", "critical-examiner", "directive-editor", "devils-advocate")
NOT_AN_EXCLUSION, NOT_A_MATCH = "not-an-exclusion", "not-a-match"
LONGEST_TEXT = 20_000

_ATTEMPTS = re.compile(r"[1-9][0-9]{0,3}")
_UNSEEN = re.compile(r"[\s\x00-\x1f\u200b-\u200f\u2060\ufeff]")

_NOTE = FormField("note", "Note", "Your reason, in your own words.")
_EXIT = FormField("exit_condition", "Exit condition", "What must be true for this to end.")
_OVERRULES = FormField(
    "overrules", "Overrules", "The rejection that this lifts; commas part several.", "record", required=False
)
_REFLECTION = (
    FormField(
        "voice", "Voice", "The voice that asks the questions.", "choice", required=False, choices=VOICES
    ),
    FormField("answer", "Answer", "Your answer to the probing question.", required=False),
    FormField(
        "follow_up_answer", "Follow-up answer", "Your answer to the follow-up question.", required=False
    ),
)

FIELDS: Mapping[RecordKind, tuple[FormField, ...]] = {
    "ack": (_NOTE, *_REFLECTION),
    "dispute": (
        _NOTE,
        FormField(
            "as",
            "Dispute as",
            "For an exclusion. By default not-a-match if it has matching failures.",
            "choice",
            required=False,
            choices=(NOT_AN_EXCLUSION, NOT_A_MATCH),
        ),
        FormField("case", "Cases", "The cases that do not match; by default all.", "cases", required=False),
        *_REFLECTION,
    ),
    "match": (
        FormField("case", "Cases", "A failing case that the exclusion covers.", "cases"),
        _NOTE,
        FormField(
            "exclusion", "Exclusion", "Its gap; by default the closest in wording.", "gap", required=False
        ),
    ),
    "accept": (_NOTE, _OVERRULES),
    "reject": (_NOTE,),
    "endorse": (_NOTE,),
    "roadmap": (
        FormField("plan", "Plan", "What the skill will learn to do, and how."),
        FormField("case", "Cases", "A new case, outside both the exclusions and the old claim.", "cases"),
        FormField("issue", "Follow-up issue", "Where the work is tracked.", "reference"),
        _OVERRULES,
    ),
    "exempt": (
        FormField("cause", "External cause", "What changed outside the library."),
        FormField("issue", "Recovery issue", "Where the recovery is tracked.", "reference"),
        FormField("until", "End date", "Its last day, within a year: YYYY-MM-DD.", "date"),
        FormField("evidence", "Evidence", "Such as a drift violation. A renewal needs new.", required=False),
        _OVERRULES,
    ),
    "override": (
        FormField("reason", "Reason", "Why this cannot wait."),
        FormField("evidence", "Evidence", "What shows that the risk is bearable."),
        FormField("until", "Limit", "Its last day: YYYY-MM-DD.", "date"),
        FormField("scope", "Scope", "Exactly what is let through."),
        _EXIT,
        FormField("extends", "Extends", "The override that this one extends.", "record", required=False),
        _OVERRULES,
    ),
    "act": (
        FormField("statement", "Statement", "One honest sentence on where the skill stands."),
        FormField("action", "Action", "The one thing to do next."),
        FormField("limit", "Limit", "A number of attempts, or a last day: YYYY-MM-DD.", "limit"),
        _EXIT,
        _OVERRULES,
    ),
    "verdict": (
        FormField(
            "result", "Result", "How it ended.", "choice", choices=("confirmed", "refuted", "inconclusive")
        ),
        _NOTE,
    ),
    "revoke": (_NOTE,),
    "trust": (_NOTE,),
    "backlog": (_NOTE,),
}


def asked_fields(kind: RecordKind, rejected: bool) -> tuple[FormField, ...]:
    """For a form, which has no use for `overrules` unless there is a rejection."""
    return tuple(field for field in FIELDS[kind] if rejected or field is not _OVERRULES)


def validate(draft: Draft, now: float) -> list[FieldError]:
    """What is missing or malformed, in the order of the form. Pure, so a form can call it on every key."""
    known = {field.name for field in FIELDS[draft.kind]}
    strays = [FieldError(name, f"{name} is no part of {draft.kind}") for name in draft.fields.keys() - known]
    return _errors(draft.kind, draft.fields, draft.cases, day_of(now)) + strays


def incompleteness(record: Record) -> str:
    """Why a stored record breaks the rules that held on the day it was signed, or ""."""
    if record.kind in (*ANSWERS, *ON_ALERTS) and record.about is None:
        return "about is missing"
    if record.kind in ("revoke", "verdict", "endorse") and not record.target:
        return "target is missing"
    errors = _errors(record.kind, record.fields, record.cases, day_of(moment_of(record.time)))
    return errors[0].message if errors else ""


def gist_of(record: Record) -> str:
    """The first thing that the signer wrote."""
    return next(filter(None, (record.fields.get(field.name) for field in FIELDS[record.kind])), "")


def redraft(signed: Signed, kind: RecordKind, target: str) -> Draft:
    """What was written in a record, as the start of another."""
    asked = {field.name for field in asked_fields(kind, rejected=False)}
    fields = {name: text for name, text in signed.record.fields.items() if name in asked}
    return Draft(kind, target, fields, tuple(case.id for case in signed.record.cases if "case" in asked))


def is_blank(text: str) -> bool:
    return not _UNSEEN.sub("", text)


def _errors(
    kind: RecordKind, values: Mapping[str, str], cases: Sequence[object], today: date
) -> list[FieldError]:
    errors = []
    for field in FIELDS[kind]:
        value = values.get(field.name, "").strip()
        empty = not cases if field.shape == "cases" else is_blank(value)
        fault = ("is missing" if field.required else "") if empty else _fault(kind, field, value, today)
        if field.name == "voice" and empty and (values.get("answer") or values.get("follow_up_answer")):
            fault = "is missing: an answer needs the voice that asked"
        if fault:
            errors.append(FieldError(field.name, f"{field.name.replace('_', '-')} {fault}"))
    return errors


def _fault(kind: RecordKind, field: FormField, value: str, today: date) -> str:
    if len(value) > LONGEST_TEXT:
        return f"is longer than {LONGEST_TEXT:,} characters"
    if field.shape == "choice" and value not in field.choices:
        return f"must be one of {', '.join(field.choices)}"
    if field.shape == "reference" and len(value.split()) > 1:
        return "must be one URL or issue number"
    if field.shape == "date" or (field.shape == "limit" and not _ATTEMPTS.fullmatch(value)):
        return _date_fault(kind, field, parse_day(value), today)
    return ""


def _date_fault(kind: RecordKind, field: FormField, day: date | None, today: date) -> str:
    if day is None:
        return f"must be {'a number of attempts or ' if field.shape == 'limit' else ''}a date (YYYY-MM-DD)"
    if day <= today:
        return f"must be after {today}"
    if kind == "exempt" and day > year_after(today):
        return f"must be within a year, by {year_after(today)}"
    return ""
