"""The role of a mention inside a code block or a script."""

import re
from collections.abc import Iterator

from workbench.drift.context import cues
from workbench.drift.context.layout import Region
from workbench.drift.context.page import REACH, FileText, Ranges
from workbench.drift.context.rules import RoleRule
from workbench.drift.mention import Mention, alternatives

# Strings are matched so that comment marks inside them are passed over. Closing marks are optional,
# which keeps the search linear when one is missing.
_STRING = r""""(?:[^"\\\n]+|\\.)*"?|'(?<![^\Wfbr]')(?:[^'\\\n]+|\\.)*'?"""
_TRIPLE_QUOTED = r'''"""(?s:.*?)(?:"""|\Z)|\'\'\'(?s:.*?)(?:\'\'\'|\Z)'''
_HASH = r"\#(?<!\S\#)[^\n]*"
_SLASHES = r"//(?<![^\s;,)]//)[^\n]*"
_STARRED = r"/\*(?<![^\s{(]/\*)(?s:.*?)(?:\*/|\Z)"
_HTML = r"<!--(?s:.*?)(?:-->|\Z)"
_C_STYLE = re.compile(f"{_STRING}|{_SLASHES}|{_STARRED}")
_HASH_STYLE = re.compile(f"{_STRING}|{_HASH}")
_ANY_STYLE = re.compile(f"{_STRING}|{_HASH}|//(?<!\\S//) [^\\n]*|{_HTML}")
HTML_COMMENT = re.compile(_HTML)
_LEXERS = {
    "python": re.compile(f"{_TRIPLE_QUOTED}|{_STRING}|{_HASH}"),
    "sql": re.compile(f"{_STRING}|--(?<!\\S--)[^\\n]*|{_SLASHES}|{_STARRED}"),
    "xml": HTML_COMMENT,
    **dict.fromkeys(("javascript", "compiled", "css", "json"), _C_STYLE),
    **dict.fromkeys(("shell", "yaml", "toml", "dockerfile", "script"), _HASH_STYLE),
}
# Comments that a tool obeys: a shebang, Docker's syntax line, inline script metadata and its entries.
_SCRIPT_METADATA = r'\s(?:requires-python|dependencies)\s?=|\s{2,}"[\w\[\],<>=!~. -]+",?$'
_DIRECTIVE = re.compile(rf"\#(?:!|\s?syntax=|{_SCRIPT_METADATA})")
_PROMPTS = ("$ ", ">>> ", "PS> ", "❯ ")
_COMMAND_LIKE = re.compile(
    r"""\s*(?:
        [a-z./~@][\w./@-]*(?:[\ (=]|$) | --?[a-z] | [A-Z_]+=      # a command, its options, a variable
      | [\w.]+\( | ["{<] | [a-z_]+:(?:\ \S+)?$                    # code or data
      | (?:GET|POST|PUT|PATCH|DELETE|FROM|RUN|ENV)\  | https?:// | [\w-]+:\ (?:Bearer|Basic)
    )""",
    re.VERBOSE,
)
_LOG_LINE = re.compile(
    r"\d:\d\d:\d\d|^\W*(?:\w*error|warn(?:ing)?|info|debug|fatal|traceback)\b", re.IGNORECASE
)
_UNINSTALLED = re.compile(
    r"(?: uninstall|\b(?:npm|pnpm|yarn|bun|uv|poetry|conda|dotnet) remove) (?:[^&;|]* )?$"
)
_PRINTS = alternatives(
    r"print\w* console\.\w+ log(?:ger|ging)?\.\w+ Write(?:Line|-Host) echo Error Exception"
)
_DESCRIBES = alternatives("commit~-a?m description help title summary message label comment")
# An open string after one of those. A brace inside it starts an expression, which is code again.
_SPOKEN = re.compile(rf"""(?:{_PRINTS}|{_DESCRIBES})["']?[ =:(]{{1,3}}[f$]?(?:"[^"{{]*|'[^'{{]*)$""")
_RECORDED = re.compile(
    r"""\s*(?:- )?["']?(?:(?:metadata|tags|labels|keywords)["']? ?[=:] ?[{\[]|(?:description|summary): \w"""
    r"""|(?i:homepage|repository|documentation|bugs|changelog|authors?)["']? ?[=:] ?["']?http)"""
)


class CodeContext:
    """Reads one block's comments once, then judges any mention in it."""

    def __init__(self, page: FileText, block: Region) -> None:
        self._page = page
        self._block = block
        comments = list(self._find_comments())
        self._comments = Ranges(comments)
        self._disowned = Ranges(self._disowned_ranges(comments))
        self._is_transcript = block.language in ("shell", "python", "text") and any(
            page.text.find("\n" + prompt, block.start, block.end) >= 0 for prompt in _PROMPTS
        )

    def rule(self, mention: Mention) -> RoleRule:
        if self._block.aside:
            return self._block.aside
        if mention.start in self._comments:
            return RoleRule.IN_A_COMMENT
        if mention.start in self._disowned:
            return RoleRule.UNDER_A_WARNING
        before = self._page.before(mention.start)
        if self._block.language == "diff" and before.startswith("-"):
            return RoleRule.TAKEN_OUT
        if ("uninstall " in before or "remove " in before) and _UNINSTALLED.search(before):
            return RoleRule.TAKEN_OUT
        if self._is_transcript and not self._is_typed(mention.start, before):
            return RoleRule.PRINTED
        if mention.explicit:
            return RoleRule.IN_CODE
        if self._is_label(mention, before):
            return RoleRule.IN_A_MESSAGE
        if self._block.language == "text" and not self._is_transcript:
            return self._plain_text_rule(before + self._page.after(mention.start))
        return RoleRule.IN_CODE

    def _is_typed(self, offset: int, before: str) -> bool:
        return before.lstrip().startswith((*_PROMPTS, "... ")) or self._page.follows(
            offset - len(before), "\\\n"
        )

    def _is_label(self, mention: Mention, before: str) -> bool:
        """Text that the code only prints or records."""
        if _RECORDED.match(before + self._page.text[mention.start : mention.start + 4]):
            return True
        if not ('"' in before or "'" in before) or not _SPOKEN.search(before):
            return False
        after = self._page.after(mention.end)
        return not ("echo" in before and (">" in after or "|" in after))

    @staticmethod
    def _plain_text_rule(line: str) -> RoleRule:
        if _LOG_LINE.search(line):
            return RoleRule.PRINTED
        return RoleRule.IN_CODE if _COMMAND_LIKE.match(line) else RoleRule.IN_PASSING

    def _find_comments(self) -> Iterator[tuple[int, int]]:
        lexer = _LEXERS.get(self._block.language, _ANY_STYLE)
        for found in lexer.finditer(self._page.text, self._block.start, self._block.end):
            token = found[0]
            if token[0] not in "\"'":
                if not _DIRECTIVE.match(token):
                    yield found.span()
            elif token.startswith(('"""', "'''")) and not self._page.before(found.start()).strip():
                yield found.span()  # a docstring

    def _disowned_ranges(self, comments: list[tuple[int, int]]) -> list[tuple[int, int]]:
        """Code under a comment such as "Bad:", up to the next that endorses or that opens a paragraph."""
        page = self._page
        ranges: list[tuple[int, int]] = []
        opened: int | None = None
        for start, end in comments:
            label = page.lowered[start : min(end, start + REACH)]
            if opened is None and not cues.disowns(label):
                continue
            before = page.before(start)
            if before.strip():
                line = start - len(before)
                if opened is None and (not ranges or ranges[-1][1] <= line):
                    ranges.append((line, start))
            elif opened is None:
                opened = end
            elif not cues.disowns(label) and (
                cues.endorses(label) or page.follows(start - len(before), "\n\n")
            ):
                ranges.append((opened, start))
                opened = None
        return ranges if opened is None else [*ranges, (opened, self._paragraph_end(opened))]

    def _paragraph_end(self, start: int) -> int:
        """With no closing comment, a label at the top covers the block; any other, its own paragraph."""
        text, block = self._page.text, self._block
        if self._page.line_start(start) <= block.start + 1 and block.start > 0:
            return block.end
        blank = text.find("\n\n", start, block.end)
        return block.end if blank < 0 else blank
