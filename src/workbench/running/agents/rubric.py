"""A case's checks, sorted into those that code applies and those that go to a judge.

Whatever is not understood makes the case `NotConfirmed`: a check that was passed over would be a free pass.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from workbench.evals import values
from workbench.evals.values import Row, dig, first, mapping, text
from workbench.evals.yardstick import definition_of, keys
from workbench.model.evals import Case
from workbench.running.agents.exact import ABOUT_ACTIVATION, Test, exact_test
from workbench.running.agents.work import NotConfirmed
from workbench.text.safe import excerpt

_JUDGED = ("", "llm", "llm_judge", "llm_rubric", "rubric", "prompt", "judge", "text")
_SENTENCE = (
    "text",
    "expectation",
    "assertion",
    "criterion",
    "criteria",
    "rubric",
    "prompt",
    "check",
    "value",
)
# They describe a check or its judge. A check's own pass mark only ever asks for less than all of it.
_HARMLESS = keys.LABELS | {
    *("type", "config", "metric", "category", "pass_threshold", "suite_thresholds", "stop_early"),
    *("include_agent_output", "include_tool_calls", "model", "provider"),
}
_DEMAND = re.compile(
    r"(^|_)(expect(ed|s)?|asserts?|must|forbid(den)?|reject|graders?|verify|validators?)(_|$)"
)
_LABEL_LENGTH = 120


@dataclass(frozen=True)
class Requirement:
    text: str
    test: Test | None = None  # None for a written expectation
    weight: float = 1
    about_activation: bool = False


@dataclass(frozen=True)
class Rubric:
    requirements: Sequence[Requirement]
    pass_mark: float = 1  # the share of their weight that must be met

    @property
    def is_trigger(self) -> bool:
        """Whether only activation counts."""
        return all(each.about_activation for each in self.requirements)

    def survives(self, unmet: Sequence[Requirement]) -> bool:
        """Whether the case passes if it meets all but these."""
        whole = sum(each.weight for each in self.requirements)
        return sum(each.weight for each in unmet) <= whole * (1 - self.pass_mark) + 1e-9


def rubric_of(case: Case) -> Rubric:
    definition = definition_of(case)
    if case.checks and not case.definition:
        raise NotConfirmed("its checks were not read")
    for name, value in definition.fields.items():
        if value and name not in keys.ANSWERS and _DEMAND.search(keys.spelled(name)):
            raise NotConfirmed(f"its field {name} needs the suite's own runner")
    row = mapping(definition.fields.get("row"))
    # A row's `expected_skill` is what `should_trigger` was read from.
    checks = [check for check in definition.checks if mapping(check).keys() != {"expected_skill"}]
    requirements = [_requirement(check, row) for check in checks]
    answer = first(definition.fields, *keys.ANSWERS)
    if answer and Rubric(requirements).is_trigger:
        requirements.append(
            Requirement(f"The work agrees with this expected result: {text(answer) or answer}")
        )
    # Vally's weights by type of grader are not applied, so such a case must meet every check.
    is_weighed = definition.pooled and not dig(definition.fields, "scoring", "weights")
    return Rubric(requirements, case.threshold if is_weighed and case.threshold else 1)


def is_trigger_case(case: Case) -> bool:
    try:
        return rubric_of(case).is_trigger
    except NotConfirmed:
        return False


def _requirement(check: object, row: Row) -> Requirement:
    if sentence := text(check):
        return Requirement(sentence)
    written = _spelled_out(mapping(check), row)
    kind = keys.spelled(str(written.get("type", "")))
    options = {name: value for name, value in written.items() if name not in _HARMLESS}
    weight = options.pop("weight", options.pop("max_score", 1))
    if not isinstance(weight, int | float) or weight < 0:
        raise NotConfirmed(f"a check has {values.quoted(weight)} as its weight")
    label = text(written.get("description"))
    if kind in _JUDGED:
        sentences = [options.pop(name) for name in _SENTENCE if text(options.get(name))]
        found = Requirement("\n".join(map(str, sentences)) or label or "", weight=weight)
    else:
        label = label or excerpt(" ".join([kind, *map(str, options.values())]), _LABEL_LENGTH)
        found = Requirement(label, exact_test(kind, options), weight, kind in ABOUT_ACTIVATION)
    if options:
        raise NotConfirmed(f"a check sets {', '.join(map(str, options))}, which needs the suite's own runner")
    if not found.text or found.text.startswith("file://"):
        raise NotConfirmed("a check does not say what it expects")
    return found


def _spelled_out(check: Row, row: Row) -> Row:
    """With its `config` lifted and its dataset's values filled in. `{contains: x}` is a type and a value."""
    if len(check) == 1 and check.keys().isdisjoint({"type", *_SENTENCE, *_HARMLESS}):
        ((kind, value),) = check.items()
        return {"type": kind, "value": value}
    fillings = {f"${{row.{name}}}": value for name, value in row.items()}
    return {
        name: fillings.get(value, value) if isinstance(value, str) else value
        for name, value in (check | mapping(check.get("config"))).items()
    }
