"""The inputs of one record, made from its field specs and saved as a draft on every change."""

import re
from collections.abc import Mapping, Sequence
from datetime import timedelta

from workbench.model.records import Draft
from workbench.model.review import FieldError, FormField
from workbench.review.dates import day_of
from workbench.review.fields import FIELDS, is_blank, validate
from workbench.service.review.desk import Desk
from workbench.tui.forms.inputs import Checklist, FormInput, OneOf, TextInput, Tickable

_DAYS_AHEAD = re.compile(r"\+[0-9]{1,4}")
_CHOSEN_FOR_YOU = {"voice", "as", "extends"}  # a form may fill these in, so alone they are no draft


class RecordInputs:
    """`items` holds the choices of each field that is a list. A list with no items is not asked for."""

    def __init__(self, desk: Desk, start: Draft, items: Mapping[str, Sequence[Tickable]]) -> None:
        self._desk = desk
        self._start = start
        made = (_input(field, start, items.get(field.name, ())) for field in FIELDS[start.kind])
        ordered = sorted(
            filter(None, made), key=lambda each: each.field.name == "note"
        )  # enter leads on from the last
        self.inputs = {each.field.name: each for each in ordered}

    @property
    def draft(self) -> Draft:
        cases = self.inputs.get("case")
        fields = {name: each.value for name, each in self.inputs.items() if each.value and each is not cases}
        ticked = cases.values if isinstance(cases, Checklist) else ()
        return Draft(self._start.kind, self._start.target, fields, ticked)

    def faults(self, draft: Draft) -> list[FieldError]:
        fields = {name: self._spelt_out(name, text) for name, text in draft.fields.items()}
        return validate(Draft(draft.kind, draft.target, fields, draft.cases), self._desk.clock())

    def spell_out_dates(self) -> None:
        for name, each in self.inputs.items():
            if isinstance(each, TextInput) and (text := self._spelt_out(name, each.value)) != each.value:
                each.write(text)

    def _spelt_out(self, name: str, text: str) -> str:
        """In a date, "+30" stands for the day 30 days from now."""
        if takes_date(self.inputs[name].field) and _DAYS_AHEAD.fullmatch(text.strip()):
            return str(day_of(self._desk.clock()) + timedelta(days=int(text)))
        return text


def takes_date(field: FormField) -> bool:
    return field.shape in ("date", "limit")


def is_written(draft: Draft) -> bool:
    texts = (text for name, text in draft.fields.items() if name not in _CHOSEN_FOR_YOU)
    return bool(draft.cases) or not all(map(is_blank, texts))


def keep(desk: Desk, draft: Draft) -> None:
    """An emptied form leaves no draft behind."""
    if is_written(draft):
        desk.drafts.save(draft)
    else:
        desk.drafts.discard(draft.kind, draft.target)


def origin(desk: Desk, start: Draft) -> str:
    """Where the text that a form opens with came from, if it is not empty."""
    if desk.drafts.load(start.kind, start.target):
        return "Your draft is as you left it."
    if stale := desk.stale(start.kind, start.target):
        who, when = stale.record.signer, stale.record.time[:10]
        return f"An edit made this text stale ({who}, {when}). Check it, then sign again."
    if desk.stranded_drafts(start.kind):
        return "An earlier release's draft fits no alert in view: ctrl+r recalls its text."
    return ""


def _input(field: FormField, start: Draft, items: Sequence[Tickable]) -> FormInput | None:
    text = start.fields.get(field.name, "")
    if field.shape == "choice":
        labels = {item.value: item.label for item in items}
        return OneOf(field, labels or {each: each.replace("-", " ") for each in field.choices}, text)
    if field.shape == "cases":
        return Checklist(field, items, start.cases) if items else None
    if field.name == "overrules":
        return Checklist(field, items, text.split(",")) if items else None
    if field.shape == "gap":
        return Checklist(field, items, [text], single=True) if items else None
    return TextInput(field, text) if text or field.shape != "record" else None
