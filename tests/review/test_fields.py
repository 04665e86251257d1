from typing import get_args

import pytest

from tests.support.reviews import NOTE, NOW, Folded, exemption, in_days, override
from workbench.model.findings import GapKind
from workbench.model.records import Draft
from workbench.review.fields import VOICES, validate
from workbench.review.voices import questions


def messages(kind, fields):
    return [error.message for error in validate(Draft(kind, "id", fields), NOW)]


@pytest.mark.parametrize("blank", ["", " \n", "\u200b"])
@pytest.mark.parametrize("name", override())
def test_a_missing_field_is_named(name, blank):
    assert messages("override", override(**{name: blank})) == [f"{name.replace('_', '-')} is missing"]


@pytest.mark.parametrize(
    ("until", "fault"),
    [
        (in_days(1), ""),
        (in_days(365), ""),
        (in_days(0), "until must be after"),
        (in_days(366), "until must be within a year"),
        ("2026-02-30", "until must be a date"),
        ("20260601", "until must be a date"),
    ],
)
def test_an_exemption_ends_in_the_future_and_within_a_year(until, fault):
    assert [message[: len(fault)] for message in messages("exempt", exemption(until=until))] == [
        fault
    ] * bool(fault)


def test_a_voice_is_never_inferred():
    assert messages("ack", NOTE | {"answer": "Yes"})[0].startswith("voice is missing")


def test_every_gap_has_its_own_questions_in_every_voice():
    asked = [questions(kind, voice) for kind in get_args(GapKind) for voice in VOICES]
    assert len(
        {text for each in asked for text in (each.probe, each.explanation, each.follow_up)}
    ) == 3 * len(asked)


def test_a_record_holds_the_question_with_its_answer():
    fields = Folded().sign("ack", "b1", NOTE | {"voice": VOICES[1], "answer": "Nothing"}).record.fields
    assert (fields["question"], fields["answer"]) == (questions("exclusion", VOICES[1]).probe, "Nothing")
