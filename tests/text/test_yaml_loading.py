import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.text.yaml_events import build
from workbench.text.yaml_loading import load_yaml

DOUBLING = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize("start", ["", "---\n", "\ufeff", "# &anchor *alias\n"])
def test_both_parsers_follow_the_core_schema(start):
    assert load_yaml(f"{start}[2026-03-14, no, 1.5, 7, ~, True, '1']") == [
        "2026-03-14",
        "no",
        1.5,
        7,
        None,
        True,
        "1",
    ]


def test_scalars_can_stay_as_written():
    assert load_yaml("old: 1.10\nnew:\n", scalars_as_text=True) == {"old": "1.10", "new": None}


def test_merges_and_repeated_keys():
    assert load_yaml("a: &a {x: 1, y: 1}\nb: {y: 2, <<: *a}")["b"] == {"x": 1, "y": 2}
    assert load_yaml("a: 1\na: 2") == {"a": 2}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a: 1\nb: c: d", "line 2: not valid YAML"),
        ("a: 1\nb: c\0d", "line 2: not valid YAML"),
        ("a: 1\n---\nb: 2", "more than one"),
        ("a: &a [*a]", "no finished anchor"),
        (DOUBLING, "aliases expand"),
        ("a: &a " + "x" * 100_000 + "\nb: [" + "*a, " * 200 + "]", "aliases expand"),
        ("- " * 100_000 + "a", "nested"),
        ("? " * 100_000, "nested"),
        ("[" * 101 + "]" * 101, "nested"),
        ("".join(" " * depth + "a:\n" for depth in range(200)), "nested"),
        ("a" * (limits.YAML_BYTES + 1), "larger than"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_refusals(text, cause):
    with pytest.raises(Unreadable, match=cause):
        load_yaml(text)


words = st.text("ab &*-:#\né", max_size=8)
documents = st.recursive(
    st.none() | st.booleans() | st.integers(-999, 999) | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
)


@given(documents)
def test_the_parsers_agree(document):
    text = json.dumps(document, indent=1)
    assert load_yaml(text) == build(text, scalars_as_text=False) == document
