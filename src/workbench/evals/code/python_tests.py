"""Finds the tests in a pytest file, through its classes, marks and parameters."""

import ast
import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

from workbench.evals.code.coded_test import PROMPT_MARK, CodedTest, prompt_among
from workbench.evals.code.python import Function, code, last_name, names_in, statements
from workbench.evals.code.python_body import constant_of, read_body
from workbench.evals.code.statements import CodeStatement, Surroundings

_SET_ASIDE = frozenset({"skip", "xfail", "expectedFailure"})
_CONDITIONAL = frozenset({"skipif", "skipIf", "skipUnless"})
_COUNTS = {"flaky": "retries", "repeat": "trials"}


class _Suite(NamedTuple):
    around: Surroundings
    constants: dict[str, ast.expr]
    groups: tuple[str, ...] = ()
    marks: tuple[ast.expr, ...] = ()  # the innermost first


class _Parameters(NamedTuple):
    id: str
    cells: dict[str, ast.expr]
    marks: list[ast.expr]


def tests_in(module: ast.Module) -> Iterator[CodedTest]:
    return _in_block(module.body, _Suite(Surroundings(()), {}), names_in(module))


def _in_block(nodes: list[ast.stmt], outer: _Suite, used: frozenset[str]) -> Iterator[CodedTest]:
    # Of two tests with one name, only the later exists.
    tests = {
        node.name: node for node in nodes if isinstance(node, Function | ast.ClassDef) and _is_test(node)
    }
    assigned = {
        last_name(node.targets[0] if isinstance(node, ast.Assign) else node.target): node.value
        for node in nodes
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value
    }
    shared = [node for node in nodes if getattr(node, "name", "") not in tests and not _is_boilerplate(node)]
    marks = _items(assigned["pytestmark"]) if "pytestmark" in assigned else []
    around = Surroundings(statements(shared, known_used=used), outer.around)
    place = _Suite(around, outer.constants | assigned, outer.groups, (*marks, *outer.marks))
    for name, node in tests.items():
        inner = place._replace(marks=(*reversed(node.decorator_list), *place.marks))
        if isinstance(node, ast.ClassDef):
            inner = inner._replace(groups=(*place.groups, name), marks=(*inner.marks, *node.bases))
            yield from _in_block(node.body, inner, used)
        else:
            yield from _variants(node, inner)


def _is_test(node: Function | ast.ClassDef) -> bool:
    if isinstance(node, ast.ClassDef):
        return node.name.startswith("Test") or any(
            last_name(base).endswith("TestCase") for base in node.bases
        )
    return node.name.startswith("test") and "fixture" not in map(last_name, node.decorator_list)


def _is_boilerplate(node: ast.stmt) -> bool:
    if isinstance(node, ast.Assign):
        return last_name(node.targets[0]) == "pytestmark"
    return isinstance(node, ast.If) and code(node.test) == "__name__ == '__main__'"


def _variants(function: Function, place: _Suite) -> Iterator[CodedTest]:
    marks = [
        place.constants.get(mark.id, mark) if isinstance(mark, ast.Name) else mark for mark in place.marks
    ]
    tables = [_table(mark, place.constants) for mark in marks]
    plain = [mark for mark, table in zip(marks, tables, strict=True) if table is None]
    read = read_body(function, place.constants)
    for rows in itertools.product(*(table for table in tables if table is not None)):
        cells = {name: cell for row in rows for name, cell in row.cells.items()}
        asked = prompt_among((name, constant_of(cell, place.constants)) for name, cell in cells.items())
        own_marks = [*plain, *(mark for row in rows for mark in row.marks)]
        fields = _mark_fields(own_marks) | ({"skip_if": True} if read.may_leave_early else {})
        fields["row"] = ", ".join(f"{n}={PROMPT_MARK if n == asked else code(c)}" for n, c in cells.items())
        uses = read.rest.uses | names_in(*own_marks, *(cell for name, cell in cells.items() if name != asked))
        uses |= {str(name) for mark in own_marks for name in _arguments(mark, "usefixtures")}
        yield CodedTest(
            title=function.name + (f"[{'-'.join(row.id for row in rows)}]" if rows else ""),
            groups=place.groups,
            line=function.lineno,
            around=place.around,
            body=CodeStatement(read.rest.code, uses - {"pytest"}),
            assertions=read.assertions,
            prompt=str(constant_of(cells[asked], place.constants)) if asked else read.prompt,
            skipped=read.leaves_early or any(last_name(mark) in _SET_ASIDE for mark in own_marks),
            fields=fields,
        )


def _mark_fields(marks: list[ast.expr]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    tags, others = [], []
    for mark in marks:
        name = last_name(mark)
        counts = _arguments(mark, name, "reruns")
        if name in _COUNTS and counts and type(counts[0]) is int:
            fields[_COUNTS[name]] = min(counts[0], 2**31)
        elif name in _CONDITIONAL and isinstance(mark, ast.Call):
            fields["skip_if"] = True
            conditions = [*mark.args[:1], *(k.value for k in mark.keywords if k.arg == "condition")]
            others += [f"{name}({code(condition)})" for condition in conditions]
        elif isinstance(mark, ast.Attribute) and last_name(mark.value) == "mark":
            tags.append(name)
        elif name not in _SET_ASIDE:
            others.append(code(mark))
    return fields | {"tags": tags, "decorators": sorted(others)}


def _arguments(mark: ast.expr, name: str, keyword: str = "") -> list[object]:
    if not isinstance(mark, ast.Call) or last_name(mark) != name:
        return []
    given = [*mark.args, *(k.value for k in mark.keywords if k.arg == keyword)]
    return [node.value for node in given if isinstance(node, ast.Constant)]


def _items(node: ast.expr) -> list[ast.expr]:
    return node.elts if isinstance(node, ast.List | ast.Tuple) else [node]


def _table(mark: ast.expr, known: dict[str, ast.expr]) -> list[_Parameters] | None:
    """The rows of a `parametrize` mark. None for any other mark, or if they are not written in the file."""
    if not (isinstance(mark, ast.Call) and last_name(mark) == "parametrize" and len(mark.args) == 2):
        return None
    options = {keyword.arg: keyword.value for keyword in mark.keywords}
    table = known.get(mark.args[1].id) if isinstance(mark.args[1], ast.Name) else mark.args[1]
    if not isinstance(table, ast.List | ast.Tuple) or options.keys() - {"ids"}:
        return None
    if any(isinstance(item, ast.Starred) for item in table.elts):
        return None
    spelled = ",".join(str(constant_of(name, known)) for name in _items(mark.args[0]))
    names = [name.strip() for name in spelled.split(",") if name.strip()]
    ids = dict(enumerate(_items(options["ids"]))) if "ids" in options else {}
    return [_row(at, item, names, ids.get(at), known) for at, item in enumerate(table.elts)]


def _row(
    at: int, item: ast.expr, names: list[str], id: ast.expr | None, known: dict[str, ast.expr]
) -> _Parameters:
    cells, marks = _items(item) if len(names) > 1 else [item], []
    if isinstance(item, ast.Call) and last_name(item) == "param":
        options = {keyword.arg: keyword.value for keyword in item.keywords}
        cells, id = item.args, options.get("id", id)
        marks = _items(options["marks"]) if "marks" in options else []
    named = dict(zip(names, cells, strict=False))
    given = constant_of(id, known) if id else None
    printed = (_printed(cell, f"{name}{at}", known) for name, cell in named.items())
    return _Parameters(given if isinstance(given, str) else "-".join(printed), named, marks)


def _printed(cell: ast.expr, fallback: str, known: dict[str, ast.expr]) -> str:
    """A parameter as pytest spells it in a test's id."""
    if isinstance(value := constant_of(cell, known), str):
        return value.encode("unicode_escape").decode()
    cell = known.get(cell.id, cell) if isinstance(cell, ast.Name) else cell
    return code(cell) if isinstance(cell, ast.Constant | ast.UnaryOp) else fallback
