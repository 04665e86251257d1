"""Imports, and the calls and keyword arguments that go through what was imported."""

import re
import sys
from collections.abc import Iterator

from workbench.drift.context.layout import Region
from workbench.drift.context.page import FileText
from workbench.drift.mention import Mention, Reason, placeholder, word_set
from workbench.model.drift import Family

_PYTHON_FROM = re.compile(r"from (?P<module>[\w.]{1,200}) import (?P<names>\([^()]{0,2000}\)|[\w, *]{1,400})")
_PLAIN_IMPORT = re.compile(
    r"import (?:static )?(?P<module>[A-Za-z_][\w.]{0,200})(?P<names> as \w+)?(?=[ \t]*(?:[\n;`#,]|\Z))"
)
_JS_FROM = re.compile(r"""import (?P<names>[\w\s,{}*$]{1,600}?) from ["'](?P<module>[^"'\s]{1,200})["']""")
_JS_REQUIRE = re.compile(r"""(?:require\(|import[ (])["'](?P<module>[^"'\s]{1,200})["']""")
_USING = re.compile(r"using (?:static )?(?P<module>[A-Z][\w.]{0,200});")
_OTHER_IMPORTS = re.compile(
    r"""library\((\w+)\)|use ([a-z_]+(?:::\w+)+)|\t(?:\w+ )?"(\w+\.\w+/[\w./-]+)"\n"""
)
_NAME = re.compile(r"[A-Za-z_$][\w$]*")
_STANDARD = sys.stdlib_module_names | word_set(
    "fs path os http https crypto util url child_process node System java std"
)
_OWN_MODULES = word_set(" @ ~ src app scripts utils models lib config tests core")
_MODULE_ROOT = re.compile(r"[^./:]*")

# A call with what it is assigned to, any other bracket, or a keyword argument.
_CALL_PART = re.compile(r"(?<![\w.])(?:(\w++) = (?:await |new )?)?([A-Za-z_][\w.]*+)(?:(\()|=(?!=))|[()]")
_CLIENTS = {"client"}
_BUILT_IN = word_set("this super console document window Object Array Math JSON Date Promise Console")
_DEFINITION = re.compile(r"(?:def|class|function) (\w+)")
_DISTINCTIVE = re.compile(r"[a-z](?:[._][a-z]|[A-Z])")
_INLINE_API = re.compile(
    r"(?:new |await |@)?([A-Za-z_][\w]*(?:(?:\.|::)[A-Za-z_]\w*)+|[A-Za-z_]\w{3,}(?=[(<]))(?:[(<].*)?"
)
_FILE_EXTENSION = re.compile(
    r"\.(?:[a-z]{1,2}\d?|md|txt|csv|tsv|json\w?|ya?ml|toml|xml|html|[jt]sx|\w*proj|slnx?|xaml|pdf|png|svg|"
    r"zip|log|exe|dll|com|org|net|css|docx|xlsx|pptx|lock|config|props|targets)$"
)


def find_imports(page: FileText) -> Iterator[Mention]:
    imported, own = set(_CLIENTS), set(_BUILT_IN)
    for pattern in (_PYTHON_FROM, _PLAIN_IMPORT, _JS_FROM, _JS_REQUIRE, _USING):
        for found in pattern.finditer(page.text):
            if not _is_statement(page, found):
                continue
            aside = _module_aside(found["module"])
            yield Mention(*found.span("module"), Family.IMPORT, aside, explicit=True)
            names = _NAME.findall(found.groupdict().get("names") or found["module"].partition(".")[0])
            (own if aside else imported).update(names)
    for block in page.code_blocks("compiled", "script"):
        for found in _OTHER_IMPORTS.finditer(page.text, block.start, block.end):
            group = found.lastindex or 0
            yield Mention(*found.span(group), Family.IMPORT, _module_aside(found[group]))
    for block in page.code_blocks("python", "javascript", "compiled"):
        own.update(_DEFINITION.findall(page.text, block.start, block.end))
        yield from _calls(page, block, imported, own)
    yield from _inline_calls(page)


def _is_statement(page: FileText, found: re.Match[str]) -> bool:
    if not page.is_code(found.start()):
        return False
    before = page.before(found.start(), 40).rstrip()
    return (
        found.re is _JS_REQUIRE or not before or before.endswith(("`", ";", '"', ">>>", "#", "//", "global"))
    )


def _module_aside(module: str) -> Reason | None:
    root = _MODULE_ROOT.match(module)
    name = root[0] if root else ""
    if name in _STANDARD:
        return Reason.STANDARD
    return Reason.LOCAL if not name or name in _OWN_MODULES else placeholder(name)


def _calls(page: FileText, block: Region, imported: set[str], own: set[str]) -> Iterator[Mention]:
    """Calls into other people's code. What such a call returns counts as imported from then on."""
    open_calls: list[bool] = []
    for part in _CALL_PART.finditer(page.text, block.start, block.end):
        target, name, is_call = part.groups()
        if name is None:
            if part[0] == "(":
                open_calls.append(False)
            elif open_calls:
                open_calls.pop()
        elif is_call:
            is_external = _is_external(name, imported, own)
            open_calls.append(is_external)
            if is_external:
                yield Mention(*part.span(2), Family.API_CALL)
                if target:
                    imported.add(target)
        elif open_calls and open_calls[-1] and len(name) > 5:
            yield Mention(*part.span(2), Family.SCHEMA_FIELD)


def _is_external(name: str, imported: set[str], own: set[str]) -> bool:
    """Snippets often leave their imports out, so a distinctive method that the page never defines counts."""
    root, _, rest = name.removeprefix("self.").partition(".")
    if root in imported:
        return True
    method = rest.rpartition(".")[2]
    return bool(method) and root not in own and method not in own and bool(_DISTINCTIVE.search(rest))


def _inline_calls(page: FileText) -> Iterator[Mention]:
    for start, end in page.code_spans:
        found = _INLINE_API.fullmatch(page.text, start, end)
        if found and not (found.end(1) == end and _FILE_EXTENSION.search(found[1][-12:])):
            yield Mention(*found.span(1), Family.API_CALL, placeholder(found[1]))
