"""Takes the body of a Jest or Vitest test apart: its prompt, its assertions and the rest."""

import re
from collections.abc import Iterator
from typing import Any

from tree_sitter import Node

from workbench.evals.code.coded_test import PROMPT_MARK, Assertion, CodedBody, names_a_prompt, reads_as_prompt
from workbench.evals.code.script import (
    FUNCTIONS,
    children,
    code,
    descendants,
    part,
    rendered,
    string_of,
    text,
    unwrapped,
)
from workbench.evals.code.script_tables import TableRow
from workbench.evals.code.statements import CodeStatement

_ASSERTION = re.compile(r"(?:await\s+)?(?:expect|assert|(?:expect|assert|verify|softCheck)[A-Z]\w*)\s*[(.<]")
_NOT_THE_AGENT = re.compile(r"console\.|expect|assert|.*(?:Error|skip)$", re.DOTALL)
_SKIP_CALL = re.compile(r"(?:\w+\.)?skip\(")
_BOUNDS = {
    **dict.fromkeys(("toBeGreaterThan", "toBeGreaterThanOrEqual"), "min"),
    **dict.fromkeys(("toBeLessThan", "toBeLessThanOrEqual"), "max"),
}
_TRANSPARENT = frozenset({"statement_block", "expression_statement", "await_expression", "arguments"})


def read_body(body: Node | None, known: dict[str, Node], row: TableRow | None) -> CodedBody:
    if body is None:
        return CodedBody(row.prompt if row else "", [], CodeStatement("", frozenset()), False, False)
    nodes = list(descendants(body))
    asserting = [
        node for node in nodes if node.type == "expression_statement" and _ASSERTION.match(text(node))
    ]
    exits = [node for node in nodes if _is_exit(node, body)]
    prompt, holder = (row.prompt, None) if row and row.prompt else _prompt(nodes, known)
    instead = {holder.id: PROMPT_MARK} if holder else {}
    final = next((node.start_byte for node in exits if node.parent == body), body.end_byte)
    reached = [node for node in asserting if node.start_byte < final]
    before_any = [node for node in exits if asserting and node.start_byte < asserting[0].start_byte]
    return CodedBody(
        prompt,
        [_assertion(node, _conditions(node, body, exits), known, instead) for node in reached],
        rendered([body], instead | {node.id: "" for node in asserting}),
        leaves_early=bool(asserting) and not reached,
        may_leave_early=bool(before_any and reached),
    )


def _is_exit(node: Node, body: Node) -> bool:
    if node.type == "expression_statement":
        return _SKIP_CALL.match(text(node)) is not None
    return node.type == "return_statement" and FUNCTIONS.isdisjoint(it.type for it in _above(node, body))


def _above(node: Node, body: Node) -> Iterator[Node]:
    while node != body and node.parent:
        yield (node := node.parent)


def _conditions(node: Node, body: Node, exits: list[Node]) -> str:
    """What stands between the start of the test and an assertion, and could keep it from counting."""
    around = (it for it in _above(node, body) if it.type not in _TRANSPARENT)
    steps = [f"{it.type.partition('_')[0]} {code(part(it, 'condition'))}".strip() for it in around]
    return ", ".join([*reversed(steps), *("exit" for exit in exits if exit.start_byte < node.start_byte)])


def _assertion(node: Node, conditions: str, known: dict[str, Node], instead: dict[int, str]) -> Assertion:
    whole = rendered([node], instead)
    check, uses = _matcher(unwrapped(children(node)[0]), known, instead) or ({"code": whole.code}, whole.uses)
    return check | ({"within": conditions} if conditions else {}), uses


def _matcher(call: Node, known: dict[str, Node], instead: dict[int, str]) -> Assertion | None:
    """`expect(x).toContain("a")` and its like as checks whose value can be told to have eased."""
    callee, arguments = part(call, "function"), children(part(call, "arguments"))
    name, subject = text(part(callee, "property")), part(callee, "object")
    is_negated = text(part(subject, "property")) == "not"
    subject = part(subject, "object") if is_negated else subject
    if not (subject and text(part(subject, "function")) == "expect" and len(arguments) == 1):
        return None
    value = known.get(text(arguments[0]), arguments[0])
    negation = "not-" if is_negated else ""
    check: dict[str, Any]
    if name in ("toContain", "toMatch") and (string := string_of(value)) and "${" not in string:
        check = {"type": f"{negation}contains", "value": string}
    elif name == "toMatch" and value.type == "regex":
        flags = text(part(value, "flags"))
        check = {"type": f"{negation}matches", "pattern": text(part(value, "pattern")), "flags": flags}
    elif name in _BOUNDS and value.type == "number" and not is_negated:
        check = {"type": name, _BOUNDS[name]: text(value).replace("_", "")}
    else:
        return None
    tested = rendered(children(part(subject, "arguments"))[:1], instead)
    return {"subject": tested.code} | check, tested.uses


def _prompt(nodes: list[Node], known: dict[str, Node]) -> tuple[str, Node | None]:
    """The text that is called a prompt, or else the first sentence that the test passes to a function."""

    def resolved(node: Node) -> str:
        node = unwrapped(node)
        return string_of(known.get(text(node), node)) or ""

    named = (
        value
        for node in nodes
        if node.type in ("pair", "variable_declarator", "shorthand_property_identifier")
        and names_a_prompt(text(part(node, "key") or part(node, "name") or node).strip("\"'"))
        and resolved(value := part(node, "value") or node)
    )
    passed = (
        argument
        for node in nodes
        if node.type == "call_expression" and not _NOT_THE_AGENT.match(text(part(node, "function")))
        for argument in children(part(node, "arguments"))
        if reads_as_prompt(resolved(argument))
    )
    holder = next(named, None) or next(passed, None)
    if holder is None:
        return "", None
    # The names that a template fills in are part of the yardstick, so a template stays in the code.
    return resolved(holder), None if "${" in resolved(holder) else holder
