import contextlib
import copy
import json
import math
import struct

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support.eval_samples import INSPECT_HEADER, SAMPLES, encode, read, zipped
from workbench.evals import json_loading
from workbench.evals.formats import FORMATS
from workbench.evals.paths import may_hold_evals
from workbench.evals.yardstick import digest
from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.model.eval_file import EvalFile

DOCUMENTS = [path for path, content in SAMPLES.items() if isinstance(content, dict | list)]


@pytest.mark.parametrize("path", SAMPLES)
def test_every_sample_is_opened_and_reads_cleanly(path):
    assert may_hold_evals(path)
    assert read(path).warnings == ()


@pytest.mark.parametrize(
    "path",
    [
        *("SKILL.md", "package-lock.json", "a/node_modules/b/evals.json", ".github/workflows/skill-eval.yml"),
        *("a/evals/files/orders.csv", "tests/a/fixtures/report.xml", ".review/records/1.json"),
        *("a/scripts/tool.py", "a/prompt.md", "w/iteration-1/a/test_answer.py", "a/evals/files/a.test.ts"),
    ],
)
def test_paths_not_worth_opening(path):
    assert not may_hold_evals(path)


@pytest.mark.parametrize(
    ("path", "content"),
    [
        ("settings.json", '{"name": "x", "results": [1, 2], "tests": ["a"]}'),
        ("broken.json", '{"name": '),
        ("pipelines/run-eval.yml", "steps:\n- script: prompt\n"),
        ("chart.yaml", "{{ if .prompt }}: ["),
        ("project.xml", "<project><testsuite/></project>"),
        ("tickets.csv", "Case,Status\n1001,Open\n1002,Pending\n"),
        ("orders.jsonl", '{"id": 1, "status": "ok"}\n'),
        ("image.json", b"\x89PNG\0\0"),
        ("empty.yaml", ""),
        ("a/evals/results/timing.json", '{"seconds": 3}'),
        ("a/evals/results/eval-set.json", '{"eval_set_id": "a", "tasks": [{"name": "pass"}]}'),
        ("a/evals/results/logs.json", '{"a.eval": {"status": "success"}}'),
        ("a/evals/results/hosts.json", '{"colour": "red"}'),
        ("a/evals/results/transcripts/soup.jsonl", '{"type": "result"}'),
        ("a/BENCHMARK.md", "| Size | Time |\n|---|---|\n| 1 MB | 3 s |\n"),
        ("a/evals/judge/prompt.md", "You are a judge."),
        ("a/tests/test_nothing.py", "import os\n"),
        ("a/tests/lookup.test.ts", "const found = /a/.test('a');\n"),
    ],
)
def test_other_files_are_not_eval_files(path, content):
    assert read(path, content) is None


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [
        ("a/evals/results/cut.jsonl", '{"case": "soup", "sta', "line 1: .* cut short"),
        ("a/evals/results/odd.json", '{"soup": "passed"}', "no known eval format"),
        ("a/evals/results/none.csv", "", "empty"),
        ("a/evals/results/r.csv", "case,status\na,meh\n", "line 2: the status 'meh'"),
        ("r.csv", "case,status,timestamp\na\0,pass,2026-03-14T12:00\n", "NUL"),
        ("a/evals/evals.json", '{"evals": [\n{"id" 1}]}', "line 2: not valid JSON"),
        ("task.yaml", "task_id: a\nsuccess_criteria: [\n", "not valid YAML"),
        ("r.xml", "<testsuite>\n<testcase", "line 2: not valid XML"),
        ("r.xml", '<!DOCTYPE x [<!ENTITY a "b">]><testsuite/>', "entities"),
        ("r.xml", "<testsuite>" * 200, "nested"),
        ("evals.json", '{"evals": ' + "[" * 100_000, "nested"),
        ("run.eval", SAMPLES["logs/run.eval"][:-30], "damaged"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_an_eval_file_that_cannot_be_read_says_why(path, content, cause):
    with pytest.raises(Unreadable, match=cause):
        read(path, content)


def test_an_archive_may_not_expand_past_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "ARCHIVE_EXPANDED_BYTES", 1000)
    archive = bytearray(zipped({"header.json": INSPECT_HEADER, "summaries.json": " " * 5000}))
    with pytest.raises(Unreadable, match="expands to more"):
        read("run.eval", bytes(archive))
    struct.pack_into("<I", archive, archive.rindex(b"PK\x01\x02") + 24, 10)
    with pytest.raises(Unreadable, match="not the size"):
        read("run.eval", bytes(archive))


def test_rows_are_limited(monkeypatch):
    monkeypatch.setattr(limits, "EVAL_ROWS", 1)
    for path in ("recipes/evals/results/run.csv", "out/junit.xml"):
        with pytest.raises(Unreadable, match="more than 1 rows"):
            read(path)


def test_what_python_writes_but_json_forbids():
    (result,) = read(
        "r.jsonl", [{"case": "a\ud83d NaN,] \\ud83d 🍲", "status": "pass", "score": math.nan}]
    ).results
    assert (result.case, result.score) == ("a\ufffd NaN,] \\ud83d 🍲", None)


@pytest.mark.parametrize("path", [path for path in DOCUMENTS if ".json" in path])
def test_a_large_file_reads_the_same_in_pieces(path, monkeypatch):
    whole = read(path)
    monkeypatch.setattr(json_loading, "_DECODED_WHOLE_BYTES", 10)
    assert read(path) == whole


@pytest.mark.parametrize("path", DOCUMENTS)
def test_numbers_and_flags_may_be_written_as_text(path):
    document = copy.deepcopy(SAMPLES[path])
    for holder, key in slots(document):
        if isinstance(holder[key], int | float):
            holder[key] = json.dumps(holder[key])
    as_text, plain = read(path, document), read(path)
    assert as_text.results == plain.results
    assert [(replace(case, definition=b""), digest(case)) for case in as_text.cases] == [
        (replace(case, definition=b""), digest(case)) for case in plain.cases
    ]


def assert_sound(path, data):
    """Reading either refuses the file or gives values that survive being stored and printed."""
    with contextlib.suppress(Unreadable):
        if found := read(path, data):
            assert msgspec.msgpack.decode(msgspec.msgpack.encode(found), type=EvalFile) == found
            assert msgspec.json.decode(msgspec.json.encode(found), type=EvalFile) == found
            assert all(0 <= (result.score or 0) <= 1 for result in found.results)


def slots(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


ODD_VALUES = [
    None,
    True,
    -1,
    10**30,
    10**400,
    1e308,
    math.inf,
    math.nan,
    "",
    "\ud800",
    "1/0",
    [],
    [[]],
    {},
    {"a": []},
]


@pytest.mark.parametrize("path", DOCUMENTS)
def test_any_field_may_hold_anything(path):
    document = copy.deepcopy(SAMPLES[path])
    for holder, key in list(slots(document)):
        original = holder[key]
        for holder[key] in ODD_VALUES:
            assert_sound(path, encode(path, document) if ".jsonl" in path else json.dumps(document))
        holder[key] = original


@given(st.sampled_from(list(SAMPLES)), st.data())
def test_damaged_bytes_never_crash(path, data):
    content = encode(path, SAMPLES[path])
    start = data.draw(st.integers(0, len(content)))
    end = start + data.draw(st.integers(0, 20))
    assert_sound(path, content[:start] + data.draw(st.binary(max_size=4)) + content[end:])


def test_every_format_has_a_sample():
    assert {read(path).format for path in SAMPLES} == {format.name for format in FORMATS}


def test_decomposed_accents_are_composed():
    loose, tight = "cre\u0300me", "cr\u00e8me"
    cases = read("evals.json", {"skill": loose, "evals": [{"id": loose, "prompt": loose}]}).cases
    (row,) = read("r.csv", f"case,status,input,skill\n{loose},pass,{loose},{loose}\n").results
    (test,) = read("r.xml", f'<testsuite><testcase name="{loose}"/></testsuite>').results
    assert {cases[0].id, cases[0].input, cases[0].skill} == {tight}
    assert {row.case, row.input, row.skill, test.case} == {tight}
