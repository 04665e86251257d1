"""Frontmatter values, and where clauses are said to stand."""

import unicodedata

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from workbench.model.scope import ScopeChange
from workbench.scope.change import compare
from workbench.scope.reader import read_skill
from workbench.text.decoding import decode

WORDS = ["café", "naïve", "tapes", "it's", "a:b", "C#", "reels", "日本語", "x\\y", "50%"]
FRAGMENTS = [
    *(
        "---\n",
        "description: ",
        "exclude:\n",
        "metadata:\n  ",
        ">-\n  ",
        "\n",
        "\n\n",
        "- ",
        "  ",
        "> ",
        "# ",
    ),
    *("## When NOT to Use\n", "## When to use\n", "## Prerequisites\n", "| a | b |\n|-|-|\n", "|", "```\n"),
    *(
        "Not for ",
        "For ",
        ", use ",
        "a-b",
        "→",
        "this skill ",
        " instead",
        "tapes",
        ", or ",
        ". ",
        "; ",
        ": ",
    ),
    *(
        '"',
        "'",
        "(",
        ")",
        "[",
        "]",
        "](x/SKILL.md)",
        "**",
        "`",
        "\\",
        "\\u00e9",
        "İ",
        "😀",
        "\t",
        "<!--",
        "\0",
    ),
]
odd_text = st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join)


@given(
    items=st.lists(st.sampled_from(WORDS), min_size=1, max_size=6, unique=True),
    style=st.sampled_from([None, "'", '"', ">", "|"]),
    width=st.integers(20, 120),
    unicode=st.booleans(),
)
def test_a_description_reads_as_yaml_wrote_it(items, style, width, unicode):
    classes = [f"old {item} files" for item in items]
    description = f'Edit "loud" audio. Not for: {"; ".join(classes)}.'
    front = yaml.dump({"description": description}, default_style=style, width=width, allow_unicode=unicode)
    text = f"---\n{front}---\n"
    outline = read_skill(text).outline
    assert outline.description == description
    assert [clause.text for clause in outline.exclusions] == classes
    assert all(text[clause.start] + text[clause.end - 1] == "os" for clause in outline.exclusions)


@pytest.mark.parametrize(
    ("text", "source", "line"),
    [
        ("---\ndescription: >-\n  Édit. Not\n  for live\n  streams.\n---\n", "live\n  streams", 4),
        ("---\ndescription: 'It''s good. Not for live streams.'\n---\n", "live streams", 2),
        ("Title\n\n---\nname: a\ndescription: Edit. NOT for: live streams\n---\n", "live streams", 5),
        ("# Ünï 😀\n\n## Not for\n\n😀 é:\n\n1. **live** [streams](x.md)\n", "live** [streams", 7),
        ("## Not for\n\n| é | b |\n|-|-|\n| live streams | é |\n", "live streams", 5),
    ],
)
def test_spans_point_into_the_file(text, source, line):
    (clause,) = read_skill(text).outline.exclusions
    assert (clause.text, text[clause.start : clause.end], clause.line) == ("live streams", source, line)


@pytest.mark.parametrize(
    ("front", "version"),
    [
        ("version: 1.10", "1.10"),
        ("version: '2' # bumped", "2"),
        ('metadata:\n  owner: x\n  version: "0.3.0"', "0.3.0"),
        ("name: a\ntool:\n  version: 9", None),
    ],
)
def test_the_version_is_kept_as_written(front, version):
    assert read_skill(f"---\n{front}\n---\n").outline.version == version


def test_a_ruled_off_note_is_not_frontmatter():
    assert texts_of("# Audio\n\n---\nNote: read on\n\n## Not for\n- Lyrics\n\n---\n") == ["Lyrics"]


def texts_of(text):
    return [clause.text for clause in read_skill(text).outline.exclusions]


@given(odd_text, odd_text, odd_text)
def test_any_text_is_read_and_its_spans_hold(front, body, other):
    text = f"---\ndescription: {front}\n---\n{body}"
    document = read_skill(text)
    for clause in (*document.outline.exclusions, *document.outline.capabilities):
        assert 0 <= clause.start < clause.end <= len(text)
        assert clause.line == text.count("\n", 0, clause.start) + 1
    assert compare(document, document) == ScopeChange()
    assert set(compare(read_skill(other), document).exclusions_added) <= set(document.outline.exclusions)


def test_a_very_long_list_keeps_every_item():
    items = [f"Format f{number}" for number in range(1500)]
    assert texts_of("## Not for\n" + "".join(f"- {item}\n" for item in items)) == items


def test_a_clause_that_runs_on_is_cut_short():
    (text,) = texts_of("## Not for\n- " + "word " * 5000)
    assert 200 <= len(text) <= 400


def test_decomposed_letters_read_as_composed_ones():
    text = "## When not to use Écho\n\n- Café noise\n"
    decoded = decode(unicodedata.normalize("NFD", text).encode())
    (clause,) = read_skill(decoded).outline.exclusions
    assert clause.text == decoded[clause.start : clause.end] == "Café noise"
