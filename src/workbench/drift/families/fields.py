"""Schema fields: keys of configuration and payloads, and the fields that prose names."""

import re
from collections.abc import Iterator

from workbench.drift.context.page import FileText
from workbench.drift.mention import Mention, placeholder, word_set
from workbench.model.drift import Family

_JSON_KEY = re.compile(r'"([A-Za-z$][\w$.-]{2,60})" ?:')
_KEYS = {
    "json": _JSON_KEY,
    "shell": _JSON_KEY,  # a request body
    "javascript": _JSON_KEY,
    "text": _JSON_KEY,
    "yaml": re.compile(r"\n *+(?:- )?([a-zA-Z][\w.-]{2,60}):(?=\s)"),
    "toml": re.compile(r"\n *+([a-z][\w.-]{2,60}) ?="),
    "terraform": re.compile(r"\n *+([a-z]+_\w{2,60}) *+="),
    "xml": re.compile(r"<([A-Z][a-z]+[A-Z]\w{1,60})>[^<\n]"),
}
# A compound key with a literal value, which tells an options object from a type or a parameter list.
_OPTION = re.compile(r""" ([a-z]++(?:[A-Z]|_[a-z])\w{1,60}+): (?:["'`\d\[]|true|false)""")
# Every schema has these, so naming one says nothing about which schema is relied on.
_UNIVERSAL = word_set(
    """name type value description title version url path key data text content message status label
    labels metadata spec kind run uses with steps jobs image env port items email user app summary"""
)
_API_VERSION = re.compile(
    r"""ersion(?:(?<=apiVersion)|(?<=api-version)|(?<=api_version))["']?[:=] ?["']?([\w./-]*\d[\w-]*)"""
)
_RESPONSE_FIELD = re.compile(r"""(?:\[|\.get\()["']([A-Za-z]\w{2,60})["']""")
_RESPONSES = ("response", "resp", "res", "result", "json()", "payload", "body", "event")
_INLINE_FIELD = re.compile(r'"?([A-Za-z][\w.-]{2,60})"?(?:\[\])?(?: ?[:=].*)?')
_CALLED_A_FIELD = re.compile(
    r"`\*{0,2} (?:field|key|property|param|attribute|option|setting|argument|header)"
)
_COMPOUND = re.compile(r"[a-z](?:_[a-z]|[A-Z])")


def find_fields(page: FileText) -> Iterator[Mention]:
    for block in page.code_blocks(*_KEYS):
        for found in _KEYS[block.language].finditer(page.text, block.start, block.end):
            if found[1] not in _UNIVERSAL:
                yield Mention(*found.span(1), Family.SCHEMA_FIELD)
    for block in page.code_blocks("javascript"):
        for found in _OPTION.finditer(page.text, block.start, block.end):
            yield Mention(*found.span(1), Family.SCHEMA_FIELD)
    for found in _API_VERSION.finditer(page.text):
        yield Mention(*found.span(1), Family.SCHEMA_FIELD)
    for block in page.code_blocks("python", "javascript"):
        for found in _RESPONSE_FIELD.finditer(page.text, block.start, block.end):
            if page.follows(found.start(), _RESPONSES):
                yield Mention(*found.span(1), Family.SCHEMA_FIELD)
    yield from _named_in_prose(page)


def _named_in_prose(page: FileText) -> Iterator[Mention]:
    for start, end in page.code_spans:
        found = _INLINE_FIELD.fullmatch(page.text, start, end)
        if found is None or page.text.startswith("://", found.end(1)):
            continue
        is_assigned = found.end(1) + 2 < end
        is_compound = "." not in found[1] and _COMPOUND.search(found[1])
        if is_assigned or is_compound or _CALLED_A_FIELD.match(page.text, end):
            yield Mention(*found.span(1), Family.SCHEMA_FIELD, placeholder(found[1]))
