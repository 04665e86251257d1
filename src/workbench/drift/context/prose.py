"""The role of a mention in prose, a table or frontmatter."""

import re
from functools import cached_property

from workbench.drift.context import cues
from workbench.drift.context.clause import INSTRUCTING, clause_rule
from workbench.drift.context.code import HTML_COMMENT
from workbench.drift.context.cues import Purpose
from workbench.drift.context.layout import Kind, Region
from workbench.drift.context.page import FileText, Ranges
from workbench.drift.context.rules import RoleRule
from workbench.drift.mention import OPERATIONAL, UNDECIDED, Mention, Reason
from workbench.model.drift import Family

_ROW_REACH = 2000
# Nobody writes one of these in passing, so they need no backticks to count.
_NEVER_PROSE = (
    Family.ENV_VAR,
    Family.CLI_FLAG,
    Family.PIP_PACKAGE,
    Family.GITHUB_ACTION,
    Family.DOCKER_IMAGE,
)
# A source is only credited. Documentation is where the reader is sent, so its moving matters.
_LISTED_AS = {Purpose.READING: RoleRule.UNDER_SOURCES, Purpose.RESOURCES: RoleRule.UNDER_RESOURCES}
_TABLE = re.compile(r"^ {0,8}\|[^\n]*\n {0,8}\|[ :]*-[^\n]*(?:\n {0,8}\|[^\n]*)*", re.MULTILINE)
_LED_LIST = re.compile(
    r"^([^\n]{2,60}:\**|\*\*[^\n]{2,60}\*\*)\n\n?((?:(?:[-*+ ]|\d+\.) [^\n]*\n?)+)", re.MULTILINE
)
_TOP_LEVEL_KEY = re.compile(r"^(?: {0,4})([\w-]+):[^\n]*(?:\n(?! {0,4}[\w-]+:)[^\n]*)*", re.MULTILINE)
_ABOUT_THE_SKILL = re.compile(
    r"^name$|^version$|licen[cs]e|author|homepage|source|repo|tags|keywords|category|created|updated|upstream"
)
_ABOUT_ITS_USE = re.compile(r"description|when|trigger|summary|hint")
_IMAGE = re.compile(r"!\[[^\]]{0,120}(?:\]\([^)]*(?:\)\]\([^)]*)?)?$|<img [^>]*$")
_LINK_TARGET = re.compile(r"https?://[^\s`]*$")
_FOOTNOTE = re.compile(r"\s*\[\^?\d+\]:? ")


class ProseContext:
    """Reads one block's tables and lists once, then judges any mention in it."""

    def __init__(self, page: FileText, block: Region) -> None:
        self._page = page
        self._block = block

    def rule(self, mention: Mention) -> RoleRule:
        if self._block.kind is Kind.FRONTMATTER:
            return self._frontmatter_rule(mention)
        before = self._page.before(mention.start)
        if aside := self._block.aside or self._markup_aside(mention, before):
            return aside
        said = clause_rule(self._page, mention)
        if said and said.reason in (Reason.WARNING, Reason.HISTORY):
            return said
        if aside := self._surrounding_aside(mention, before, said):
            return aside
        if mention.family in (Family.URL, Family.ENDPOINT) or _LINK_TARGET.search(before):
            rule = self._link_rule(mention, said)
        else:
            rule = self._value_rule(mention, said)
        is_trigger = self._block.section is Purpose.TRIGGERS and mention.start not in self._page.inline_code
        is_sample = is_trigger or self._block.language == "markdown"
        is_example = is_sample and rule.reason in OPERATIONAL and not mention.explicit
        return RoleRule.IN_A_SAMPLE if is_example else rule

    def _markup_aside(self, mention: Mention, before: str) -> RoleRule | None:
        if mention.start in self._comments:
            return RoleRule.IN_A_COMMENT
        if ("![" in before or "<img" in before) and _IMAGE.search(before):
            return RoleRule.IN_AN_IMAGE
        if before.count("~~") % 2 and "~~" in self._page.after(mention.end):
            return RoleRule.STRUCK_OUT
        if _FOOTNOTE.match(before):
            return RoleRule.IN_A_FOOTNOTE
        return self._column_aside(mention.start)

    def _surrounding_aside(self, mention: Mention, before: str, said: RoleRule | None) -> RoleRule | None:
        """What the section or the list's lead-in says. Advice within a warning still counts."""
        if self._block.section is Purpose.HISTORY:
            return RoleRule.UNDER_HISTORY
        if said in INSTRUCTING and self._advises(mention, before):
            return None
        if mention.start in self._disowned_lists:
            return RoleRule.UNDER_A_WARNING
        return cues.section_aside(self._block.section)

    def _advises(self, mention: Mention, before: str) -> bool:
        """Under "Don't:", an item "Use x" is the mistake, while "...; use y instead" is the advice."""
        return "instead" in self._page.after(mention.end) or any(
            mark in before[4:] for mark in (" - ", *"—;→")
        )

    def _link_rule(self, mention: Mention, said: RoleRule | None) -> RoleRule:
        is_code = mention.start in self._page.inline_code
        is_endpoint = mention.family is Family.ENDPOINT
        if said is RoleRule.CREDITED:
            return said
        if self._block.section in _LISTED_AS and not (is_code and (said or is_endpoint)):
            return _LISTED_AS[self._block.section]
        if said is RoleRule.GIVEN_AS_EXAMPLE:
            return said
        if said is RoleRule.TOLD_TO_FETCH:
            return said
        return RoleRule.WRITTEN_AS_CODE if is_code or is_endpoint else RoleRule.A_PLAIN_LINK

    def _value_rule(self, mention: Mention, said: RoleRule | None) -> RoleRule:
        is_code = mention.start in self._page.inline_code
        if mention.explicit:
            return RoleRule.WRITTEN_AS_CODE
        if self._block.kind is Kind.HEADING and not is_code:
            return RoleRule.IN_PASSING
        if not is_code and self._block.section in _LISTED_AS:
            return _LISTED_AS[self._block.section]
        if said is RoleRule.GIVEN_AS_EXAMPLE:
            return said
        in_table = mention.start in self._tables
        is_literal = is_code or mention.family in _NEVER_PROSE
        if in_table and (is_literal or self._page.text[mention.start].islower()):
            return RoleRule.IN_A_TABLE
        if said and said in INSTRUCTING:
            rule = said
        elif is_literal or self._block.section is Purpose.SETUP:
            rule = RoleRule.WRITTEN_AS_CODE if is_literal else RoleRule.UNDER_SETUP
        else:
            return RoleRule.IN_PASSING
        return RoleRule.IN_A_TABLE if in_table else rule

    def _frontmatter_rule(self, mention: Mention) -> RoleRule:
        entry = self._entries.around(mention.start)
        key = self._page.lowered[entry[0] : entry[0] + 60].partition(":")[0].strip() if entry else ""
        if self._page.before(mention.start).lstrip().startswith("#"):
            return RoleRule.IN_A_COMMENT
        if _ABOUT_THE_SKILL.search(key):
            return RoleRule.ABOUT_THE_SKILL
        said = clause_rule(self._page, mention)
        if said and said.reason not in OPERATIONAL | UNDECIDED:
            return said
        if _ABOUT_ITS_USE.search(key) and not mention.explicit:
            is_needed = "requires" in self._page.before(mention.start, 60).lower()
            is_literal = mention.start in self._page.inline_code or mention.family in _NEVER_PROSE
            if is_needed:
                return RoleRule.SAID_TO_BE_NEEDED
            return RoleRule.WRITTEN_AS_CODE if is_literal else RoleRule.IN_PASSING
        return RoleRule.IN_FRONTMATTER

    def _column_aside(self, offset: int) -> RoleRule | None:
        table = self._tables.around(offset)
        if table is None:
            return None
        headers = self._page.after(table[0], _ROW_REACH).lower().split("|")
        column = self._page.before(offset, _ROW_REACH).replace("\\|", "").count("|")
        return cues.column_aside(headers[column][:60]) if column < len(headers) else None

    def _matches(self, pattern: re.Pattern[str], sign: str) -> list[re.Match[str]]:
        """`sign` is text that every match holds: most blocks lack it, and are not searched."""
        text, block = self._page.text, self._block
        if text.find(sign, block.start, block.end) < 0:
            return []
        return list(pattern.finditer(text, block.start, block.end))

    @cached_property
    def _comments(self) -> Ranges:
        found = self._matches(HTML_COMMENT, "<!--")
        closed = (comment for comment in found if comment[0].endswith("-->"))
        return Ranges(comment.span() for comment in closed if comment.start() not in self._page.inline_code)

    @cached_property
    def _tables(self) -> Ranges:
        return Ranges(table.span() for table in self._matches(_TABLE, "|"))

    @cached_property
    def _entries(self) -> Ranges:
        return Ranges(entry.span() for entry in self._matches(_TOP_LEVEL_KEY, ":"))

    @cached_property
    def _disowned_lists(self) -> Ranges:
        lists = self._matches(_LED_LIST, "\n")
        return Ranges(found.span(2) for found in lists if cues.disowns(found[1].lower()))
