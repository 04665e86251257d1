"""One test as a parser found it, and the case that it stands for."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from workbench.evals.code.statements import CodeStatement, Surroundings, abridged
from workbench.evals.reading import Reading
from workbench.evals.yardstick.definition import defined
from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.model.eval_file import EvalFile
from workbench.model.evals import Case

# It takes the prompt's place in the code, since a prompt is compared as prose.
PROMPT_MARK = "PROMPT"

_PROMPT_NAME = re.compile(r"(?:\w*_)?(?:prompt|query|question|task|input|request|message)|userPrompt", re.I)
_FEWEST_WORDS = 3
_ASKS_FOR_SILENCE = re.compile(
    r"(?:not|n't|never)[ _](?:be[ _])?(?:trigger|activate|invoke|fire)|shouldnot(?:trigger|activate)", re.I
)

Assertion = tuple[dict[str, Any], frozenset[str]]  # the check, and the names that it uses


class CodedBody(NamedTuple):
    prompt: str
    assertions: list[Assertion]
    rest: CodeStatement
    leaves_early: bool  # before it asserts anything
    may_leave_early: bool


@dataclass(slots=True)
class CodedTest:
    title: str
    groups: tuple[str, ...]  # the titles of the classes or `describe` blocks around it
    line: int
    around: Surroundings
    body: CodeStatement  # without its assertions
    assertions: list[Assertion]
    prompt: str = ""
    skipped: bool = False
    fields: dict[str, Any] = field(default_factory=dict)


def names_a_prompt(name: str) -> bool:
    return _PROMPT_NAME.fullmatch(name) is not None and "system" not in name.lower()


def reads_as_prompt(text: str) -> bool:
    return len(text.split()) >= _FEWEST_WORDS


def prompt_among(cells: Iterable[tuple[str, object]]) -> str | None:
    """The name of the cell that holds the prompt, in a row of a table of tests."""
    texts = {name: value for name, value in cells if isinstance(value, str)}
    wordy = (name for name, value in texts.items() if reads_as_prompt(value))
    return next(filter(names_a_prompt, texts), None) or next(wordy, None)


def coded_cases(format: str, tests: Iterable[CodedTest], reading: Reading) -> EvalFile | None:
    """None for a file without tests."""
    cases: list[Case] = []
    for test in tests:
        if len(cases) == limits.CODED_TESTS:
            raise Unreadable(f"it has more than {limits.CODED_TESTS:,} tests")
        cases.append(reading.weighed(_case(test)))
    return reading.definitions(format, cases) if cases else None


def _case(test: CodedTest) -> Case:
    actions = test.around.actions
    shared = test.around.needed_by(test.body.uses.union(*(action.uses for action in actions)))
    fields = test.fields | {f"helper {name}": code for name, code in shared.items()}
    fields |= {"body": test.body.code, "setup": abridged("\n".join(action.code for action in actions))}
    # A helper that only one assertion uses comes and goes with that assertion.
    checks = [
        check | {f"helper {name}": code for name, code in test.around.needed_by(uses).items()}
        for check, uses in test.assertions
    ]
    full_title = " ".join([*test.groups, test.title])
    case = Case(
        id=test.title,
        input=test.prompt.strip(),
        should_trigger=not _ASKS_FOR_SILENCE.search(full_title.replace(test.prompt, "")),
        skipped=test.skipped,
        line=test.line,
        name=full_title if test.groups else "",
    )
    return defined(case, checks, fields)
