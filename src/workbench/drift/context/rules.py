"""The rules that decide a mention's role, by name. Their examples and counter-examples run as tests."""

from enum import Enum

from workbench.drift.mention import Reason

_KEY = "`QUILL_KEY`"
_URL = "https://quill.dev/a"


def _sh(code: str, lead_in: str = "") -> str:
    return f"{lead_in}\n```sh\n{code}\n```\n"


def _table(header: str) -> str:
    return f"| {header} |\n|---|\n| {_KEY} |\n"


def _front(line: str) -> str:
    return f"---\n{line}\n---\n"


class RoleRule(Enum):
    """Its reason, a text whose mention it decides, and a like text whose mention it leaves alone."""

    # The words of the mention's own clause.
    TOLD_TO_USE = Reason.INSTRUCTION, "Use gpt-4o.", "We tried gpt-4o."
    SAID_TO_BE_NEEDED = Reason.INSTRUCTION, "Python 3.11 is required.", "Python 3.11 is fast."
    TOLD_TO_FETCH = Reason.INSTRUCTION, f"Download {_URL} first.", f"More at {_URL} too."
    CREDITED = Reason.CITATION, f"Adapted from {_URL} in part.", f"Fetch from {_URL} first."
    FORBIDDEN = Reason.WARNING, f"Never set {_KEY}.", f"Never run without {_KEY}."
    TOLD_TO_REMOVE = Reason.WARNING, f"Remove {_KEY}.", f"Remove spaces from {_KEY}."
    SAID_TO_BE_GONE = Reason.HISTORY, f"{_KEY} was removed.", f"{_KEY} was added."
    SAID_OF_THE_PAST = Reason.HISTORY, f"We migrated from {_KEY}.", f"It comes from {_KEY}."
    GIVEN_AS_EXAMPLE = Reason.EXAMPLE, "A model such as gpt-4o.", "Choose gpt-4o."

    # Markup.
    IN_A_COMMENT = Reason.COMMENT, f"<!-- {_KEY} -->", f"<!-- note --> {_KEY}"
    IN_AN_IMAGE = Reason.BADGE, f"![logo]({_URL})", f"[logo]({_URL})"
    STRUCK_OUT = Reason.HISTORY, f"~~{_KEY}~~", f"~~that~~ {_KEY}"
    IN_A_FOOTNOTE = Reason.CITATION, f"[^1]: {_URL}", f"1. {_URL}"

    # Its heading, lead-in or column.
    UNDER_A_WARNING = Reason.WARNING, _table("Wrong"), _table("Right")
    UNDER_HISTORY = Reason.HISTORY, f"## Changelog\n\nSet {_KEY}.", f"## Changing keys\n\nSet {_KEY}."
    UNDER_OUTPUT = Reason.OUTPUT, _sh("quill --fast", "It prints:"), _sh("quill --fast", "Run:")
    UNDER_SOURCES = Reason.CITATION, f"## References\n\n- {_URL}", f"## API reference\n\n- {_URL}"
    UNDER_RESOURCES = Reason.LINK, f"## Resources\n\n- {_URL}", f"## Steps\n\n- {_URL}"
    UNDER_SETUP = Reason.INSTRUCTION, "## Prerequisites\n\n- Python 3.11", "## Story\n\n- Python 3.11"
    IN_A_SAMPLE = Reason.EXAMPLE, "## When to use\n\n- Use gpt-4o", "## Steps\n\n- Use gpt-4o"
    IN_A_TABLE = Reason.SETTING, _table("Variable"), _KEY

    # Frontmatter.
    ABOUT_THE_SKILL = Reason.LABEL, _front(f"homepage: {_URL}"), _front(f"server: {_URL}")
    IN_FRONTMATTER = Reason.SETTING, _front("model: gpt-4o"), _front("description: Like gpt-4o.")

    # Code.
    IN_CODE = Reason.CODE, _sh("quill --fast"), _sh("# quill --fast")
    TAKEN_OUT = Reason.HISTORY, "```diff\n-quill --fast\n```", "```diff\n+quill --fast\n```"
    PRINTED = Reason.OUTPUT, _sh(f"$ quill\n{_URL}"), _sh(f"$ quill {_URL}")
    IN_A_MESSAGE = Reason.LABEL, _sh(f'echo "See {_URL}"'), _sh(f'curl "{_URL}"')

    # The value itself.
    A_PLACEHOLDER = Reason.PLACEHOLDER, _sh("pip install your-package"), _sh("pip install quill")
    A_STANDARD_NAME = Reason.STANDARD, "```python\nimport json\n```", "```python\nimport quill\n```"
    THE_SKILLS_OWN = Reason.LOCAL, _sh("OUT_DIR=a\ncd $OUT_DIR"), _sh("cd $OUT_DIR")
    A_TEXTBOOK_VALUE = Reason.EXAMPLE, _sh("curl http://localhost:3000/a"), _sh(f"curl {_URL}")

    # When nothing else speaks.
    WRITTEN_AS_CODE = Reason.INSTRUCTION, "About `gpt-4o`.", "About gpt-4o."
    A_PLAIN_LINK = Reason.LINK, f"More at {_URL} too.", f"More at `{_URL}` too."
    IN_PASSING = Reason.PASSING, "We tried gpt-4o.", "Use gpt-4o."

    def __init__(self, reason: Reason, example: str, counter_example: str) -> None:
        self.reason, self.example, self.counter_example = reason, example, counter_example
        self.label = self.name.lower().replace("_", " ")


# The rule for a mention whose value settles its role, wherever it stands.
OF_VALUE = {
    Reason.PLACEHOLDER: RoleRule.A_PLACEHOLDER,
    Reason.STANDARD: RoleRule.A_STANDARD_NAME,
    Reason.LOCAL: RoleRule.THE_SKILLS_OWN,
    Reason.EXAMPLE: RoleRule.A_TEXTBOOK_VALUE,
    Reason.BADGE: RoleRule.IN_AN_IMAGE,
    Reason.CITATION: RoleRule.CREDITED,
    Reason.PASSING: RoleRule.IN_PASSING,
}
