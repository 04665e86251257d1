"""Finds the tests in a Jest or Vitest file, through its groups, tables and wrappers."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from tree_sitter import Node

from workbench.evals.code.coded_test import CodedTest
from workbench.evals.code.script import (
    FUNCTIONS,
    children,
    code,
    constants,
    descendants,
    line_of,
    part,
    rendered,
    statements,
    string_of,
    text,
    unwrapped,
)
from workbench.evals.code.script_body import read_body
from workbench.evals.code.script_tables import TableRow, loop_rows, table_rows
from workbench.evals.code.statements import CodeStatement, Surroundings

# `describeIntegration` and `itLive` are wrappers that a project has made for itself.
_DECLARER = re.compile(r"(?P<prefix>[xf])?(?:(?P<group>describe|suite|context)|test|it)(?:[A-Z]\w*)?")
_MENTIONS_DECLARER = re.compile(rb"\b[xf]?(?:describe|suite|context|test|it)(?:[A-Z]\w*)?\b")
_RETRIES = re.compile(r"\w+\.retryTimes\((\d+)\b.*", re.DOTALL)
_SET_ASIDE = frozenset({"skip", "todo", "fails", "failing", "fixme"})
_CONDITIONAL = frozenset({"skipIf", "runIf"})
_TABLES = frozenset({"each", "for"})
_MODIFIERS = _SET_ASIDE | _CONDITIONAL | _TABLES | {"only", "concurrent", "sequential", "serial", "describe"}


@dataclass(slots=True)
class _Declaration:
    """A call of `describe` or `test`, with all that is chained between the name and the call."""

    call: Node
    is_group: bool
    modifiers: dict[str, Node | None]  # each with its argument
    wrapper: str


@dataclass(frozen=True, slots=True)
class _Enclosure:
    """What a test takes from everything that it is inside."""

    around: Surroundings
    constants: dict[str, Node]
    groups: tuple[str, ...] = ()
    skipped: bool = False
    focused: bool = False
    fields: dict[str, Any] = field(default_factory=dict)
    uses: frozenset[str] = frozenset()
    row: TableRow | None = None

    def noting(self, key: str, found: CodeStatement) -> "_Enclosure":
        noted = f"{self.fields.get(key, '')} {found.code}".strip()
        return replace(self, fields=self.fields | {key: noted}, uses=self.uses | found.uses)


def tests_in(program: Node) -> Iterator[CodedTest]:
    finder = _Finder(program)
    for test, is_focused in finder.in_block(program, _Enclosure(Surroundings(()), {})):
        test.skipped |= finder.has_focus and not is_focused
        yield test


_Found = Iterator[tuple[CodedTest, bool]]


class _Finder:
    def __init__(self, program: Node) -> None:
        mentions = Counter(re.findall(r"[\w$]+", text(program)))
        self._used = frozenset(name for name, count in mentions.items() if count > 1)
        self.has_focus = bool({"only", "fit", "fdescribe"} & mentions.keys()) and any(
            (found := _declaration(node, {})) and "only" in found.modifiers for node in descendants(program)
        )

    def in_block(self, block: Node, outer: _Enclosure) -> _Found:
        nodes = children(block)
        known = outer.constants | constants(nodes)
        holders = [node for node in nodes if _holds_tests(node, known)]
        held = {node.id for node in holders}
        shared = list(statements((node for node in nodes if node.id not in held), known_used=self._used))
        counts = [int(found[1][:9]) for s in shared if (found := _RETRIES.fullmatch(s.code))]
        retries = {"retries": counts[-1]} if counts else {}
        around = Surroundings((s for s in shared if not _RETRIES.fullmatch(s.code)), outer.around)
        place = replace(outer, around=around, constants=known, fields=outer.fields | retries)
        end = next((node.start_byte for node in nodes if node.type == "return_statement"), block.end_byte)
        for node in holders:
            yield from self._in_node(node, replace(place, skipped=True) if node.start_byte > end else place)

    def _in_node(self, node: Node, place: _Enclosure) -> _Found:
        if node.type == "statement_block":
            yield from self.in_block(node, place)
        elif declaration := _declaration(node, place.constants):
            yield from self._declared(declaration, place)
        elif (loop := loop_rows(node, place.constants)) and place.row is None:
            body, rows = loop
            for row in rows:
                yield from self._in_node(body, replace(place, row=row))
        elif holders := [child for child in children(node) if _holds_tests(child, place.constants)]:
            # A condition, a loop or a function around the tests decides whether they run.
            if node.type not in ("expression_statement", "arguments"):
                place = place.noting("within", rendered([node], {child.id: "" for child in holders}))
            for child in holders:
                yield from self._in_node(child, place)

    def _declared(self, declaration: _Declaration, outer: _Enclosure) -> _Found:
        title, *rest = map(unwrapped, children(part(declaration.call, "arguments")))
        function = next((node for node in rest if node.type in FUNCTIONS), None)
        place = _modified(outer, declaration, [node for node in rest if node is not function])
        rows: list[TableRow | None] = [place.row]
        if table := declaration.modifiers.get("each") or declaration.modifiers.get("for"):
            if place.row is None and (found := table_rows(table, function, place.constants)) is not None:
                rows = [*found]
            else:
                place = place.noting("table", rendered([table]))
        for row in rows:
            name = string_of(title) or code(title)
            name = (row.filled(name) if row else name).strip()
            body = part(function, "body")
            if not declaration.is_group:
                yield _test(name, declaration.call, body, rest, replace(place, row=row)), place.focused
            elif body:
                yield from self._in_node(body, replace(place, groups=(*place.groups, name), row=row))


def _test(title: str, call: Node, body: Node | None, arguments: list[Node], place: _Enclosure) -> CodedTest:
    read = read_body(body, place.constants, place.row)
    fields = place.fields | ({"skip_if": True} if read.may_leave_early else {})
    uses = read.rest.uses | place.uses | {"expect"}
    if place.row:
        fields, uses = fields | {"row": place.row.rest.code}, uses | place.row.rest.uses
    return CodedTest(
        title=title,
        groups=place.groups,
        line=place.row.line if place.row else line_of(call),
        around=place.around,
        body=CodeStatement(read.rest.code, uses),
        assertions=read.assertions,
        prompt=read.prompt,
        skipped=place.skipped or read.leaves_early or not arguments,
        fields=fields,
    )


def _modified(place: _Enclosure, declaration: _Declaration, options: list[Node]) -> _Enclosure:
    modifiers, fields = set(declaration.modifiers), dict(place.fields)
    if modifiers & _CONDITIONAL:
        fields["skip_if"] = True
    for pair in (pair for option in options if option.type == "object" for pair in children(option)):
        key, value = code(part(pair, "key")), code(part(pair, "value"))
        if value == "true" and key in _MODIFIERS:
            modifiers.add(key)
        fields[key if key in ("retry", "repeats") and value.isdigit() else f"option {key or code(pair)}"] = (
            value
        )
    place = replace(
        place,
        skipped=place.skipped or not modifiers.isdisjoint(_SET_ASIDE),
        focused=place.focused or "only" in modifiers,
        fields=fields,
        uses=place.uses | {declaration.wrapper} | rendered(options).uses,
    )
    if rest := [option for option in options if option.type != "object"]:
        place = place.noting("arguments", rendered(rest))
    for name in sorted(modifiers & _CONDITIONAL):
        condition = declaration.modifiers.get(name)
        place = place.noting(f"{name} condition", rendered([condition] if condition else []))
    return place


def _holds_tests(node: Node, known: dict[str, Node]) -> bool:
    if not _MENTIONS_DECLARER.search(node.text or b""):
        return False
    return any(_declaration(inner, known) for inner in descendants(node))


def _declaration(node: Node, known: dict[str, Node]) -> _Declaration | None:
    if node.type != "call_expression" or not (callee := part(node, "function")):
        return None
    modifiers: dict[str, Node | None] = {}
    name = _chain(callee, modifiers)
    found = _DECLARER.fullmatch(name)
    arguments = children(part(node, "arguments"))
    if not (found and arguments and modifiers.keys() <= _MODIFIERS):
        return None
    is_titled = string_of(arguments[0]) is not None
    has_function = any(unwrapped(argument).type in FUNCTIONS for argument in arguments[1:])
    is_standard = name.islower() and not (_TABLES | _CONDITIONAL) & {text(part(callee, "property"))}
    if not (has_function or (is_titled and is_standard and not found["group"])):
        return None
    if name in known and known[name].type == "member_expression":
        _chain(known[name], modifiers)  # a wrapper that is only another name for `describe.skip`
    if found["prefix"]:
        modifiers["skip" if found["prefix"] == "x" else "only"] = None
    return _Declaration(node, bool(found["group"]) or "describe" in modifiers, modifiers, name)


def _chain(callee: Node, modifiers: dict[str, Node | None]) -> str:
    """The name at the start of `test.skipIf(slow).each(rows)`. The rest goes into `modifiers`."""
    node: Node | None = callee
    argument = None
    while node and (node := unwrapped(node)).type != "identifier":
        if node.type == "call_expression":
            given = part(node, "arguments")
            argument = next(iter(children(given)), None) if given and given.type == "arguments" else given
            node = part(node, "function")
        elif node.type == "member_expression":
            modifiers[text(part(node, "property"))], argument = argument, None
            node = part(node, "object")
        elif node.type == "ternary_expression":
            modifiers["skipIf"] = node
            return text(part(node, "consequence")).partition(".")[0]
        else:
            return ""
    if argument:
        modifiers["skipIf"] = argument  # a wrapper such as `itIf(condition)`
    return text(node)
