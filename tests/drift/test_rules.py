import pytest

from workbench.drift.context.page import FileText
from workbench.drift.context.rules import RoleRule
from workbench.drift.extract import contracts_in
from workbench.drift.known import KnownChanges
from workbench.drift.sources import LONGEST_LINE, SkillFile, without_data
from workbench.model.drift import Event, EventType


def rules_in(text):
    return {contract.rule for contract in contracts_in(FileText(text), "SKILL.md", "SKILL.md")}


@pytest.mark.parametrize("rule", RoleRule, ids=lambda rule: rule.label)
def test_a_rule_decides_its_example_and_not_its_counter_example(rule):
    assert rule.label in rules_in(rule.example)
    others = rules_in(rule.counter_example)
    assert others
    assert rule.label not in others


def test_a_use_of_a_changed_value_names_its_rule():
    changes = KnownChanges([Event(EventType.MODEL_ID, "gpt-4o", None)])
    assert [use.rule for use in changes.uses(FileText("Use gpt-4o."))] == ["told to use"]


def test_the_far_end_of_a_huge_line_is_not_read_and_that_is_said():
    text = f"# A\n--near {'word ' * LONGEST_LINE}--far\n--next\n"
    problems = []
    file = without_data(SkillFile("SKILL.md", "a", "SKILL.md", "markdown", text), problems)
    found = contracts_in(FileText(file.text), "SKILL.md", "SKILL.md")
    assert [(contract.value, contract.line) for contract in found] == [("--near", 2), ("--next", 3)]
    assert ["line 2" in problem.message for problem in problems] == [True]
