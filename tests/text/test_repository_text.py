import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from workbench.model.errors import Unreadable
from workbench.text.decoding import decode
from workbench.text.safe import csv_cell, excerpt, markdown_text, visible
from workbench.text.testimony import message_quote


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_way_of_saving_reads_alike(encoding, line_end):
    assert decode(f"Café – 5 €{line_end}next".encode(encoding)) == "Café – 5 €\nnext"


@pytest.mark.parametrize("data", [b"a\0b\0", b"\xff\xfea"])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(Unreadable):
        decode(data)


@given(st.text(st.characters(categories=["Cc", "Cf", "Cs", "Ll"])))
def test_nothing_that_a_terminal_obeys_is_left(text):
    shown = visible(text)
    assert all(unicodedata.category(each) not in ("Cc", "Cs") or each in "\t\n" for each in shown)
    assert all(
        unicodedata.bidirectional(each) not in ("RLO", "LRO", "RLE", "LRE", "RLI", "LRI") for each in shown
    )
    assert len(excerpt(text, 20)) <= 20


@given(st.text("*_`[]()<>!#|~&\\ab -+.1=", max_size=30))
def test_markdown_renders_as_the_text_itself(text):
    blocks = MarkdownIt("commonmark").enable("strikethrough").parse(f"- {markdown_text(text)}")
    assert {block.type for block in blocks} <= {
        "bullet_list_open",
        "list_item_open",
        "paragraph_open",
        "inline",
        "paragraph_close",
        "list_item_close",
        "bullet_list_close",
    }
    assert "".join(part.content for block in blocks for part in block.children or ()) == " ".join(
        text.split()
    )


@pytest.mark.parametrize("cell", ["=1+1", " +1", "-2", "@sum", "\t=1"])
def test_no_cell_is_a_formula(cell):
    assert csv_cell(cell) == f"'{cell}"


@pytest.mark.parametrize(
    ("message", "quoted"),
    [
        ("Drop the flaky task", True),
        ("Two nightly runs failed on this", True),
        ("Explain what to do when a payment fails", False),
        ("Diagnose build failures\n\nAdd tests for it", False),
        ("Remove the boot-failure-triage skill and its tests", False),
        ("A wrong total fails the test", False),
    ],
)
def test_talk_of_failing_tests(message, quoted):
    assert message_quote(message) == (message if quoted else "")
