"""The rows for which `test.each`, or a loop, declares a test each."""

import re
from typing import NamedTuple

from tree_sitter import Node

from workbench.evals.code.coded_test import PROMPT_MARK, prompt_among
from workbench.evals.code.script import children, code, line_of, part, rendered, string_of, text, unwrapped
from workbench.evals.code.statements import CodeStatement

_PLACEHOLDER = re.compile(r"%[sdifjop#$%]|\$\{([\w.]+)\}|\$([\w.]+)")


class TableRow(NamedTuple):
    number: int  # from 0
    line: int
    cells: dict[str, Node]  # by the name that the test knows each by, in order
    prompt: str
    rest: CodeStatement  # the row without its prompt

    def filled(self, title: str) -> str:
        """The title as the runner prints it for this row."""
        in_order = iter(self.cells.values())

        def filling(found: re.Match[str]) -> str:
            if counted := {"%#": str(self.number), "%$": str(self.number + 1), "%%": "%"}.get(found[0]):
                return counted
            name = found[1] or found[2]
            cell = self.cells.get(name.rpartition(".")[2]) if name else next(in_order, None)
            if cell is None:
                return found[0]
            return code(cell) if found[0] in ("%j", "%p") else string_of(cell) or code(cell)

        return _PLACEHOLDER.sub(filling, title)


def table_rows(table: Node, function: Node | None, known: dict[str, Node]) -> list[TableRow] | None:
    """None when the table is not written out in the file."""
    lone = part(function, "parameter")
    return _rows(table, [lone] if lone else children(part(function, "parameters")), known)


def loop_rows(node: Node, known: dict[str, Node]) -> tuple[Node, list[TableRow]] | None:
    """The body and rows of `for (const row of rows)` or `rows.forEach(...)`."""
    if node.type == "for_in_statement" and text(part(node, "operator")) == "of":
        table, body, variable = part(node, "right"), part(node, "body"), part(node, "left")
        rows = _rows(table, [variable], known) if table and variable else None
    elif node.type == "call_expression" and text(part(part(node, "function"), "property")) == "forEach":
        table, function = part(part(node, "function"), "object"), children(part(node, "arguments"))[:1]
        body = part(function[0], "body") if function else None
        rows = table_rows(table, function[0], known) if table and body else None
    else:
        return None
    return (body, rows) if body and rows is not None else None


def _rows(table: Node, parameters: list[Node], known: dict[str, Node]) -> list[TableRow] | None:
    table = unwrapped(table)
    table = known.get(text(table), table) if table.type == "identifier" else table
    items = children(table)
    if table.type != "array" or any(item.type == "spread_element" for item in items):
        return None
    patterns = [part(parameter, "pattern") or parameter for parameter in parameters]
    if patterns and patterns[0].type == "array_pattern":
        patterns = children(patterns[0])
    return [_row(number, unwrapped(item), list(map(text, patterns))) for number, item in enumerate(items)]


def _row(number: int, item: Node, names: list[str]) -> TableRow:
    if item.type == "object":
        pairs = ((code(part(pair, "key")).strip('"'), part(pair, "value")) for pair in children(item))
        cells = {key: value for key, value in pairs if value}
    else:
        in_order = children(item) if item.type == "array" else [item]
        cells = {names[at] if at < len(names) else str(at): cell for at, cell in enumerate(in_order)}
    name = prompt_among((name, string_of(cell)) for name, cell in cells.items())
    prompt = string_of(cells[name]) if name else None
    rest = rendered([item], {cells[name].id: PROMPT_MARK} if name else {})
    return TableRow(number, line_of(item), cells, prompt or "", rest)
