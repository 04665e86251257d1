import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.running.agents.stand_in import STAND_IN, case_with
from workbench.model.evals import Case
from workbench.running.agents import exact
from workbench.running.agents.backend import AgentBackend
from workbench.running.agents.grading import failure
from workbench.running.agents.judge import Ruling
from workbench.running.agents.rubric import is_trigger_case, rubric_of
from workbench.running.agents.work import NotConfirmed, Work

WORK = Work(
    answer="High water is at 06:40 (local).\n",
    skills=["tides"],
    commands=["tide --port Brest"],
    files={"out/high.txt": "06:40", "chart.png": None},
)


def graded(case, work=WORK, rulings=()):
    return failure(case, rubric_of(case), work, True, lambda _: [Ruling(met, "") for met in rulings])


@pytest.mark.parametrize(
    ("kind", "field", "met", "unmet", "rest"),
    [
        ("contains", "value", "(local)", "high water", {}),
        ("contains", "value", 40, 41, {}),
        ("icontains", "value", "high water", "low water", {}),
        ("not-contains", "value", "Low", "High", {}),
        ("contains-all", "value", ["High", "06"], ["High", "07"], {}),
        ("contains-any", "value", ["Low", "06"], ["Low", "07"], {}),
        ("equals", "value", "High water is at 06:40 (local).", "High water", {}),
        ("starts-with", "value", "High", "water", {}),
        ("regex", "value", r"(?<hour>\d\d):40", "HIGH", {}),
        ("output_matches", "pattern", r"HIGH \p{L}+", "^water", {}),
        ("output_not_matches", "pattern", "low", "high", {}),
        (
            "output-contains",
            "config",
            {"substring": "HIGH"},
            {"substring": "HIGH", "case_sensitive": True},
            {},
        ),
        ("file_exists", "path", "**/*.txt", "high.txt", {}),
        ("file_not_exists", "path", "in", "out", {}),
        ("file_contains", "includes", ["06", "40"], ["06", "41"], {"path": "./out/high.txt"}),
        ("file_matches_regex", "pattern", r"^\d+:", "^:", {"path": "out/*"}),
        ("command_executed", "min_count", 1, 2, {"command_pattern": r"tide\s+--port", "tool_name": "Bash"}),
        ("command_not_executed", "command_pattern", "rm ", "Brest", {}),
        ("skill-invocation", "config", {"required": ["tides"]}, {"required": ["knots"]}, {}),
        ("skill-invocation", "config", {"disallowed": ["knots"]}, {"disallowed": ["*"]}, {}),
        ("tool_used", "input_match", '"skill": ?"tides"', "knots", {"tool": "Skill"}),
        ("tool_used", "input_match", "knots", "tides", {"tool": "Skill", "max": 0}),
        ("skill_triggered", "expected_skill", "tides", "", {"skill_name": "tides"}),
    ],
)
def test_an_exact_check_is_applied_in_code(kind, field, met, unmet, rest):
    assert graded(case_with({"type": kind, field: met} | rest)) == ""
    assert graded(case_with({"type": kind, field: unmet} | rest)).startswith("not met")


@pytest.mark.parametrize(("kind", "good", "bad"), [("is-json", "[1]", "[1"), ("exit_success", "Done", " ")])
def test_a_check_of_the_answers_form(kind, good, bad):
    assert [bool(graded(case_with({"type": kind}), Work(answer))) for answer in (good, bad)] == [False, True]


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        (case_with({"type": "javascript", "value": "true"}), "type javascript"),
        (case_with({"type": "run_command", "command": "make check"}), "type run_command"),
        (case_with({"reject_tools": "bash"}), "type reject_tools"),
        (case_with({"type": "contains", "value": "a", "transform": "f"}), "sets transform"),
        (case_with({"type": "contains", "value": "{{port}}"}), "filled in"),
        (case_with({"type": "contains"}), "no text as its value"),
        (case_with({"type": "regex", "value": "("}), "not valid"),
        (case_with({"type": "regex", "value": ["a", "b"]}), "one pattern"),
        (case_with({"type": "llm-rubric", "value": "file://rubric.md"}), "does not say"),
        (case_with({"text": "Polite", "weight": "high"}), "weight"),
        (case_with({"type": "command_executed", "pattern": "a", "tool_name": "Read"}), "shell commands"),
        (case_with({"type": "tool_used", "tool": "Edit"}), "other than Skill"),
        (case_with(mustInclude=["06:40"]), "field mustInclude"),
        (Case("1", "When?", checks=2), "not read"),
    ],
)
def test_a_check_that_cannot_be_applied_keeps_the_case_from_running(case, cause):
    assert cause in AgentBackend(STAND_IN).obstacle(case)
    assert not is_trigger_case(case)


def test_a_file_that_was_too_large_to_read_is_not_taken_to_be_clean():
    with pytest.raises(NotConfirmed, match="too large"):
        graded(case_with({"type": "file_not_contains", "path": "chart.png", "value": "x"}))


def test_a_pattern_that_would_never_end_is_given_up(monkeypatch):
    monkeypatch.setattr(exact, "PATTERN_SECONDS", 0.01)
    with pytest.raises(NotConfirmed, match="takes too long"):
        graded(case_with({"not-regex": "^(a|aa)+$"}), Work("a" * 200 + "b"))


def test_written_expectations_are_read_in_each_form():
    checks = ["One", {"text": "Two"}, {"type": "llm-rubric", "value": "Three"}, {"description": "Four"}]
    requirements = rubric_of(case_with(*checks, expected_output="Unused")).requirements
    assert [(each.text, each.test) for each in requirements] == [
        (n, None) for n in ("One", "Two", "Three", "Four")
    ]


def test_an_expected_answer_is_judged_when_nothing_else_is():
    (requirement,) = rubric_of(case_with(expected_output="06:40")).requirements
    assert requirement.text.endswith("06:40")


def test_a_case_whose_checks_only_concern_activation_is_a_trigger_case():
    check = {"type": "skill_triggered", "skill_name": "tides", "expected_skill": "${row.expected_skill}"}
    from_a_dataset = case_with(check, row={"expected_skill": "tides"})
    assert all(map(is_trigger_case, [case_with(), case_with({"expected_skill": "tides"}), from_a_dataset]))
    assert graded(from_a_dataset) == ""
    assert not is_trigger_case(case_with("Polite"))


@pytest.mark.parametrize(("weight", "passes"), [(3, True), (2, False)])
def test_a_pass_mark_weighs_the_checks(weight, passes):
    case = case_with(
        {"type": "contains", "value": "High", "weight": weight}, {"contains": "Low"}, threshold=0.75
    )
    assert (graded(case) == "") == passes


def test_weights_that_are_not_applied_excuse_no_check():
    checks = {"contains": "High"}, {"regex": "Low"}
    assert graded(case_with(*checks, threshold=0.5)) == ""
    assert graded(case_with(*checks, threshold=0.5, scoring={"weights": {"regex": 9}})) != ""


def test_a_judges_doubt_matters_only_when_it_could_change_the_outcome():
    assert graded(case_with("A", "B"), rulings=[False, None]).startswith("not met: A")
    assert graded(case_with("A", "B", threshold=0.5), rulings=[True, None]) == ""
    with pytest.raises(NotConfirmed, match="could not tell: B"):
        graded(case_with("A", "B"), rulings=[True, None])


_WORDS = st.sampled_from(
    [*exact._KINDS, "type", "value", "path", "config", "weight", "pattern", "required", "text", "(", "", "*"]
)
_VALUES = st.recursive(
    _WORDS | st.integers(-1, 2) | st.none() | st.booleans(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_WORDS, inner, max_size=4),
)


@given(_WORDS, st.dictionaries(_WORDS, _VALUES, max_size=3), _VALUES)
def test_any_check_is_applied_or_refused(kind, options, other):
    for check in ({"type": kind} | options, other):
        case = case_with(check)
        if not AgentBackend(STAND_IN).obstacle(case):
            assert isinstance(graded(case, Work("x"), [True]), str)
