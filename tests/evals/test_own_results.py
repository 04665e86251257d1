import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.eval_samples import NOON_SECONDS, fields, read
from workbench.model.errors import Unreadable


def cell(column, value, field=None):
    found = read("run.csv", f'case,status,{column}\na,pass,"{value}"\n')
    return getattr(found.results.first, field or column), found.warnings


def test_json_lines():
    results = read("recipes/evals/results/run.jsonl").results
    assert fields(results, "case", "status", "time", "arm", "judge_scores", "exploits", "line") == [
        ("1", "pass", NOON_SECONDS, "with_skill", (0.8, 1.0), (), 1),
        ("wine", "fail", None, "without_skill", (), None, 2),
    ]


def test_a_spreadsheet():
    found = read("recipes/evals/results/run.csv")
    assert fields(found.results, "case", "status", "score", "line") == [
        ("soup", "pass", 0.9, 4),
        ("wine", "fail", 0.1, 6),
    ]
    assert not found.warnings


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, newline):
    data = f"Case\tStatus{newline}crème\tok{newline}".encode(encoding)
    assert fields(read("run.tsv", data).results, "case", "status") == [("crème", "pass")]


@pytest.mark.parametrize(
    "spelled",
    [
        *("2026-03-14 13:00+01:00", "2026/3/14 12:00", "14.03.2026 12:00:00", "3/14/2026 12:00 PM"),
        *("Sat, 14 Mar 2026 12:00:00 GMT", "March 14th, 2026 12:00", "1773489600", "1773489600000"),
    ],
)
def test_times(spelled):
    assert cell("timestamp", spelled, "time") == (NOON_SECONDS, ())


@pytest.mark.parametrize(
    ("column", "spelled", "value"),
    [
        ("score", "0,875", 0.875),
        ("score", "1,000", 1.0),
        ("score", "4/5", 0.8),
        ("score", "０．５", 0.5),
        ("score", "n/a", None),
        ("rating", "1.250,5", 1250.5),
        ("rating", "1 250", 1250),
        ("judge_scores", "0,8; 0,9", (0.8, 0.9)),
        ("judge_scores", "[0.8,0.9]", (0.8, 0.9)),
        ("judge_scores", "0,8", (0.8,)),
        ("exploits", "", ()),
        ("exploits", "hard-coded output|plagiarism", ("hard-coded output", "plagiarism")),
        ("version", "1.10", "1.10"),
    ],
)
def test_cells(column, spelled, value):
    assert cell(column, spelled) == (value, ())


@pytest.mark.parametrize(
    ("column", "field", "spelled", "message"),
    [
        ("timestamp", "time", "03/04/2026", "ambiguous"),
        ("timestamp", "time", "46095.5", "not a time"),
        ("rating", "rating", "1,250", "ambiguous"),
        ("rating", "rating", "1e999", "not finite"),
        ("score", "score", "85", "outside 0 to 1"),
        ("commit", "commit", "--all", "not a commit"),
    ],
)
def test_a_doubtful_cell_is_named_and_its_row_kept(column, field, spelled, message):
    value, (warning,) = cell(column, spelled, field)
    assert value is None
    assert warning.startswith("line 2: ") and message in warning


def test_bad_rows_are_named_by_line():
    found = read(
        "r.jsonl", '{"case": "a", "status": "pass"}\n{"case": "b", "status": "meh"}\n7\n\n{"case": "c", "st'
    )
    assert fields(found.results, "case") == [("a",)]
    assert [warning.partition(":")[0] for warning in found.warnings] == ["line 2", "line 3", "line 5"]


def test_each_cause_is_warned_of_once():
    rows = "".join(f"b,meh {number}\n" for number in range(50))
    assert read("r.csv", f"case,status\na,pass\n{rows},pass\n").warnings == (
        "line 3: the status 'meh 0' is not pass, fail, error or skip; the row is left out"
        " (and 49 more like it)",
        "line 53: it has no case; the row is left out",
    )


def test_an_open_quote_does_not_swallow_rows_silently():
    with pytest.raises(Unreadable, match="line 2: a quote is opened"):
        read("r.csv", 'case,status,reason\na,pass,"oops\nb,fail,\n')


def test_an_unquoted_decimal_comma_is_not_misread():
    found = read("r.csv", "case,status,score\na,pass,1\nb,pass,0,9\n")
    assert len(found.results) == 1
    assert "more cells than the header" in found.warnings[0]


def test_a_total_row_is_not_a_case():
    found = read("r.csv", "case,status,score\na,pass,0.8\nAverage,,0.8\n")
    assert (fields(found.results, "case"), found.warnings) == ([("a",)], ())


def test_a_score_without_a_status():
    results = read("evals/results/r.csv", "id,score\na,0.7\nb,0.69\n").results
    assert fields(results, "status", "score_only") == [("pass", True), ("fail", True)]


words = st.text('ab é,;"\n|', min_size=1).filter(lambda word: word == word.strip())
rows = st.lists(st.tuples(words, st.sampled_from(["pass", "fail", "error", "skip"]), words), min_size=1)


@given(rows, st.sampled_from(",;\t"))
def test_what_is_written_is_read_in_both_syntaxes(written, delimiter):
    names = ("case", "status", "reason")
    table = io.StringIO()
    csv.writer(table, delimiter=delimiter).writerows([names, *written])
    lines = [dict(zip(names, row, strict=True)) for row in written]
    assert fields(read("evals/results/r.csv", table.getvalue()).results, *names) == written
    assert fields(read("evals/results/r.jsonl", lines).results, *names) == written
