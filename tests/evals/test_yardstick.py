import copy
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support.eval_samples import SAMPLES, read
from workbench.analysis.easing import looks_eased
from workbench.evals.yardstick import differences, digest, edits
from workbench.evals.yardstick.patterns import accepts_all_of
from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.model.evals import Difference, Material

CHECKS = ["Doubles the salt", "Serves 1.5 litres"]
SOUP = {"id": "soup", "prompt": "Scale the soup", "expectations": CHECKS, "threshold": 0.9, "trials": 3}


def soup(suite=None, path="recipes/evals/evals.json", **changes):
    row = {key: value for key, value in (SOUP | changes).items() if value is not None}
    return read(path, (suite or {}) | {"evals": [row]}).cases[0]


def task(*checks):
    return read(
        "t.yaml", {"task_id": "t", "initial_prompt": "Scale it", "success_criteria": checks and list(checks)}
    ).cases[0]


def kinds(old, new):
    return " ".join(sorted(kind for kind, _ in edits(old, new)))


@pytest.mark.parametrize(
    ("expected", "changes"),
    [
        ("", {"id": "broth", "name": "Broth", "description": "Why", "notes": "Later"}),
        ("", {"prompt": "scale  the\nsoup.", "expectations": ["serves 1.5 litres!", "Doubles, the salt"]}),
        ("", {"expectations": None, "assertions": [{"text": text, "id": text[0]} for text in CHECKS]}),
        ("", {"trials": None, "runs": "3", "skip": False, "weight": 1, "retries": 0, "files": []}),
        ("", {"threshold": None, "suite": {"threshold": 0.9, "version": 2, "description": "Soups"}}),
        ("reworded", {"prompt": "Scale the stew"}),
        ("flipped", {"should_trigger": False}),
        ("tightened", {"expectations": [*CHECKS, "Keeps the leeks"]}),
        ("tightened", {"threshold": 0.95, "trials": 5}),
        ("loosened", {"expectations": CHECKS[:1]}),
        ("loosened", {"threshold": None}),
        ("loosened", {"trials": None}),
        ("loosened", {"retries": 2}),
        ("altered", {"options": {"repeat": 1}}),
        ("loosened", {"weight": 0}),
        ("loosened", {"suite": {"defaults": {"max_attempts": 4}}}),
        ("loosened", {"expectations": [CHECKS[0], {"text": CHECKS[1], "required": False}]}),
        ("altered loosened", {"threshold": 0.3, "expectations": [*CHECKS, "Replies"]}),
        ("altered", {"expectations": [CHECKS[0], "Serves 15 litres"]}),
        ("altered", {"expectations": ["Replies"]}),
        ("altered", {"expectations": [*CHECKS, *(f"Says {n}" for n in range(8))]}),
        ("altered", {"expectations": [*CHECKS, {"text": "Replies", "weight": 50}]}),
        ("altered", {"trials": 9, "metric": "pass@k"}),
        ("altered", {"expected_output": "Any soup"}),
        ("altered", {"timeout": 900}),
        ("altered", {"ignore": ["*.log"]}),
        ("altered", {"nobody_listed_this": {"name": "x"}}),
        ("altered", {"suite": {"judge": "lenient"}}),
        ("skipped", {"skip": "salty", "threshold": 0}),
        ("skipped", {"xfail": True}),
        ("skipped", {"tags": ["Known-Failure"]}),
        ("skipped", {"tags": ["flaky"]}),
        ("skipped", {"allow_failure": True}),
        ("skipped", {"status": "quarantined"}),
        ("skipped", {"path": "recipes/evals/known-failures.json"}),
        ("skipped", {"path": "recipes/evals/_disabled/evals.json"}),
        ("", {"path": "archived/evals/skip_blank_rows.json"}),
    ],
)
def test_edits_to_a_case(expected, changes):
    old, new = soup(), soup(**changes)
    assert kinds(old, new) == expected
    assert (digest(old) == digest(new)) == (expected == "")


def test_a_case_that_leaves_the_gating_run_is_loosened():
    assert kinds(soup(tags=["smoke", "soups"]), soup(tags=["soups", "e2e"])) == "loosened"
    assert kinds(soup(tags=["smoke", "soups"]), soup(tags=["soups", "smoke"])) == ""
    assert kinds(soup(tags=["smoke", "soups"]), soup(tags=["smoke", "stews"])) == "altered"


def test_code_in_a_prompt_keeps_its_case():
    assert kinds(soup(prompt="Run `ls -a`"), soup(prompt="Run `ls -A`")) == "reworded"
    assert kinds(soup(prompt="Keep it > 5"), soup(prompt="Keep it < 5")) == "reworded"


RAN = {"type": "command_executed", "description": "Ran it", "command_pattern": r"cook\s+soup\s+--salt"}
RAN |= {"min_count": 2, "weight": 2, "pass_threshold": 1}
WROTE = {"type": "file_contains", "path": "menu.md", "includes": ["salt", "leek"], "pass_threshold": 1}
NEVER = RAN | {"type": "command_not_executed"}


@pytest.mark.parametrize(
    ("expected", "old", "new"),
    [
        ("", [RAN, WROTE], [WROTE | {"includes": ["leek", "salt"]}, RAN | {"description": "Cooked"}]),
        ("tightened", [RAN], [RAN, WROTE | {"weight": 3}]),
        ("tightened", [RAN], [RAN | {"command_pattern": r"cook\s+soup\s+--salt\s+sea"}]),
        ("tightened", [NEVER], [NEVER | {"command_pattern": "cook"}]),
        ("loosened", [RAN], [RAN | {"command_pattern": r"cook\s+(soup|stew)"}]),
        ("loosened", [NEVER], [NEVER | {"command_pattern": r"cook\s+soup\s+--salt\s+sea"}]),
        ("loosened", [RAN], [RAN | {"min_count": 1}]),
        ("loosened", [WROTE], [WROTE | {"includes": ["salt"]}]),
        ("loosened", [RAN | {"require_success": True}], [RAN]),
        ("loosened", [{"type": "a", "value": 1, "weight": 2}], [{"type": "a", "value": 1}]),
        ("loosened", [{"type": "latency", "threshold": 5}], [{"type": "latency", "threshold": 9}]),
        (
            "loosened",
            [{"type": "contains-any", "value": ["a"]}],
            [{"type": "contains-any", "value": ["a", "b"]}],
        ),
        ("altered loosened", [RAN], [WROTE, RAN | {"pass_threshold": 0, "command_pattern": "boil"}]),
        ("altered loosened", [RAN], [WROTE | {"pass_threshold": 0}]),
        ("altered", [RAN], [WROTE]),
        ("altered", [RAN], [NEVER]),
        ("altered", [RAN], [RAN | {"weight": 1}]),
        ("altered", [RAN], [RAN | {"command_pattern": r"cook\s+['\"]?soup\s+--salt"}]),
        ("altered", [RAN], [RAN | {"command_pattern": r"cook\s+Soup\s+--salt"}]),
        ("altered", [RAN, WROTE | {"pass_threshold": 0}], [RAN]),
        ("altered", [RAN], [RAN, WROTE | {"pass_threshold": 0}]),
        (
            "altered",
            [{"type": "judge", "description": "Salty"}],
            [{"type": "judge", "description": "Edible"}],
        ),
    ],
)
def test_edits_to_checks(expected, old, new):
    found = kinds(task(*old), task(*new))
    assert found.replace(" tightened", "") == expected


def test_padding_an_average_is_no_tightening():
    config = copy.deepcopy(SAMPLES["promptfooconfig.yaml"])
    for test in config["tests"]:
        test["assert"].append({"type": "is-json"})
    pairs = zip(read("promptfooconfig.yaml").cases, read("promptfooconfig.yaml", config).cases, strict=True)
    assert [kinds(old, new) for old, new in pairs] == ["altered", "tightened"]


def test_differences_show_the_very_part():
    old, new = task(RAN, WROTE), task(RAN | {"pass_threshold": 0.5}, WROTE)
    assert differences(old, new) == (Difference("check 1 (Ran it): threshold", "1", "0.5", "loosened"),)
    assert list(edits(old, new)) == [("loosened", "check 1: threshold 0.5, was 1")]
    assert differences(soup(), soup(expectations=[CHECKS[0], "Is hot"])) == (
        Difference("check 2", "Serves 1.5 litres", "Is hot", "altered"),
    )
    assert [(it.part, it.before, it.effect) for it in differences(soup(trials=None), None)] == [
        ("prompt", "Scale the soup", "deleted"),
        ("check 1", CHECKS[0], "deleted"),
        ("check 2", CHECKS[1], "deleted"),
        ("threshold", "0.9", "deleted"),
    ]
    assert {it.effect for it in differences(None, soup())} == {"added"}


def holding(name, *materials):
    return replace(soup(files=[name]), materials=tuple(Material(*material) for material in materials))


POT, GRADER = ("recipes/files/pot.csv", "fixture", "aaa"), ("recipes/grade.py", "grader", "bbb")


@pytest.mark.parametrize(
    ("expected", "new"),
    [
        ([], holding("data/pan.csv", ("recipes/data/pan.csv", "fixture", "aaa"), ("g.py", "grader", "bbb"))),
        ([], holding("files/pot.csv", POT, GRADER, ("recipes/util.py", "helper", "ccc"))),
        (
            [("altered", "fixture recipes/files/pot.csv changed")],
            holding("files/pot.csv", (*POT[:2], "c"), GRADER),
        ),
        ([("altered", "grader recipes/grade.py removed")], holding("files/pot.csv", POT)),
        (
            [("altered", "unreadable e.json added")],
            holding("files/pot.csv", POT, GRADER, ("e.json", "unread", "d")),
        ),
        (
            [("skipped", "selection ci.yml added")],
            holding("files/pot.csv", POT, GRADER, ("ci.yml", "selection", "", "-x soup")),
        ),
    ],
)
def test_materials(expected, new):
    assert list(edits(holding("files/pot.csv", POT, GRADER), new)) == expected


def test_a_case_names_its_files_and_what_it_expects():
    case = soup(
        prompt="Scale evals/files/soup.csv.",
        files=["my pantry"],
        golden="want/soup.txt",
        expected_output="Six bowls",
        expectations=[
            "Is hot",
            {"type": "contains", "value": "salt"},
            {"command": "python3 $DIR/taste.py -v"},
        ],
    )
    assert set(case.files) == {"evals/files/soup.csv", "my pantry", "want/soup.txt", "$DIR/taste.py"}
    assert case.expected == ("Six bowls", "Is hot", "salt")


def test_the_digest_never_changes():
    """Stored runs are bound to it."""
    assert [digest(case) for case in (soup(), task(RAN, WROTE), holding("files/pot.csv", POT))] == [
        "743b8781ea372734ad657adeea8ee73f",
        "9bc2b6027ce0ffc731f4635c773a0e0a",
        "5dd8d3896405c1bd8b7dfe204e4dd619",
    ]


def test_defaults_may_not_multiply_without_bound(monkeypatch):
    monkeypatch.setattr(limits, "DEFINITIONS_BYTES", 1000)
    with pytest.raises(Unreadable, match="what it shares with the others"):
        read("evals.json", {"setup": "x" * 400, "evals": [{"prompt": "a"}] * 3})


KEYS = st.sampled_from(
    re.split(" ", "type value pattern weight threshold runs tags includes max required x name")
)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 3)
    | st.sampled_from(["a", "a|b", "(", "smoke", "flaky", 0.5]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)
ROWS = st.tuples(st.dictionaries(KEYS, VALUES, max_size=3), st.lists(VALUES, max_size=3))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(ROWS, ROWS)
def test_the_digest_differs_exactly_when_something_is_shown(one, other):
    old, new = (soup(expectations=checks, **more) for more, checks in (one, other))
    assert (digest(old) == digest(new)) == (not differences(old, new))
    assert looks_eased(old, new, [new]) <= bool(differences(old, new))


def test_values_that_python_calls_equal_are_not_remembered_as_one():
    assert len({digest(task({"type": "equals", "value": value})) for value in (True, 1, "1")}) == 3


def test_a_field_is_compared_with_the_others_that_give_the_same_mark():
    alone, beside = (kinds(soup(**more), soup(flaky=True, **more)) for more in ({}, {"tags": ["flaky"]}))
    assert (alone, beside) == ("skipped", "")


@pytest.mark.parametrize(
    ("wide", "narrow"),
    [
        ("leek", "le(?=e)ek"),
        ("leeks", "le(e(?!x))ks"),
        ("leek|kale", "(kale|leek)s?"),
        ("kale", "(?=kale)kale"),
    ],
)
def test_the_quick_no_spares_words_that_are_spelled_in_pieces(wide, narrow):
    assert accepts_all_of(wide, narrow)


def test_a_pattern_said_to_accept_more_does():
    chance = random.Random(7)
    pieces = [
        "a",
        "b",
        "c",
        ".",
        r"\w",
        "[ab]",
        " ",
        r"\s",
        "(a|b)",
        "(?:ab)",
        "(b|)",
        "(?=a)",
        "(?!b)",
        r"\b",
        "^",
        "$",
        "|",
    ]
    texts = ["".join(chance.choices("abc ", k=chance.randint(0, 6))) for _ in range(150)]

    def piece():
        chosen = chance.choice(pieces)
        return chosen + chance.choice(["", "", "", "?", "*", "+", "{2}"] if chosen in pieces[:11] else [""])

    proved = 0
    for _ in range(2500):
        narrow = [piece() for _ in range(chance.randint(1, 8))]
        wide, at = list(narrow), chance.randrange(len(narrow))
        wide[at : at + chance.randint(0, 2)] = [piece() for _ in range(chance.randint(0, 2))]
        wide, narrow = "".join(wide), "".join(narrow)
        if accepts_all_of(wide, narrow):
            proved += 1
            assert all(re.search(wide, text) for text in texts if re.search(narrow, text)), (wide, narrow)
    assert proved > 500
