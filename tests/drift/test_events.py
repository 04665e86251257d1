import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.drift.events import parse_events
from workbench.model.errors import WorkbenchError

GOOD = "- {type: model_id, old: a-1, new: a-2}\n"


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("e.yaml", b"- type: version_bump\n  old: 3.10\n  new: 3.20\n"),
        ("e.yaml", b"schema: 1\r\nevents:\r\n  - {type: version_bump, old: 3.10, new: 3.20}\r\n"),
        ("e.json", b'\xef\xbb\xbf[\n\t{"type": "version_bump", "old": 3.10, "new": "3.20"}]'),
    ],
)
def test_versions_stay_as_written(name, data):
    assert [(event.old, event.new) for event in parse_events(data, name)] == [("3.10", "3.20")]


def test_repeats_count_once_and_new_may_be_null():
    events = parse_events(f"{GOOD}{GOOD}- {{type: model_id, old: b-1, new: null}}".encode(), "e.yaml")
    assert [event.new for event in events] == ["a-2", None]


def test_an_empty_file_has_no_events():
    assert parse_events(b"# none yet\n", "e.yaml") == ()


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("e.yaml", GOOD + "- type: rename\n  old: a\n  new: b", "line 2: unknown type `rename`"),
        ("e.yaml", f"events:\n{GOOD}\n- type: model_id\n  new: b", "line 4: this event has no `old`"),
        ("e.yaml", GOOD + "- {type: model_id, old: a}", "line 2: this event has no `new`"),
        ("e.yaml", GOOD + "- {type: model_id, old: [a], new: b}", "line 2: `old` must be text"),
        ("e.yaml", GOOD + "- {type: model_id, old: a, new: a}", "line 2: `old` and `new` are the same"),
        ("e.yaml", GOOD + "- words", "line 2: an event must be a mapping"),
        ("e.yaml", GOOD + "- old: a: b", "line 2"),
        ("e.yaml", "old: a", "line 1: this is not a list"),
        ("e.yaml", "schema: 2\nevents: []", "only schema 1"),
        ("e.json", '[\n{"type": "model_id",\n"old" "a"}]', "line 3"),
        ("e.json", '[\n\t{"type": "model_id", "old": "a", "new": "b"},\n\t{}]', "line 3: this event has no"),
        ("e.json", "[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value[:30],
)
def test_a_malformed_file_is_refused_with_its_line(name, text, message):
    with pytest.raises(WorkbenchError) as refusal:
        parse_events(text.encode(), name)
    assert str(refusal.value).startswith(name)
    assert message in str(refusal.value)


@given(
    st.lists(st.sampled_from([GOOD, "- ", "[", "]", "{", "}", "events:", "\n", "old: ", "&a ", "*a", "1"]))
)
def test_any_text_gives_events_or_a_named_error(pieces):
    try:
        events = parse_events("".join(pieces).encode(), "e.yaml")
    except WorkbenchError as error:
        assert str(error).startswith("e.yaml: ")
    else:
        assert all(event.old == "a-1" for event in events)
