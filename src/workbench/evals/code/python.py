"""Python source as statements."""

import ast
import re
import warnings
from collections.abc import Iterable, Iterator

from workbench.evals.code.statements import CodeStatement, source_text
from workbench.model.errors import Unreadable

Function = ast.FunctionDef | ast.AsyncFunctionDef

# A runner or the interpreter looks these up by name, so they act without being called.
_HOOK = re.compile(
    r"pytest_\w+|pytestmark|collect_ignore\w*|(?:set_?up|tear_?down)\w*|__(?!all__)\w+__", re.I
)
_PURE_CALLS = frozenset(
    {"compile", "frozenset", "set", "dict", "list", "tuple", "Path", "resolve", "dedent", "strip", "split"}
    | {"getLogger", "param", "join", "dirname", "getenv", "get", "int", "float", "Decimal", "range"}
)


def parse(data: bytes) -> ast.Module:
    """The module without its docstrings."""
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(source_text(data))
    except SyntaxError as error:
        raise Unreadable(f"line {error.lineno or 1}: not valid Python: {error.msg}") from None
    except (ValueError, MemoryError, RecursionError):
        raise Unreadable("its code is nested too deeply, or is not text") from None
    for node in ast.walk(module):
        if isinstance(node, ast.Module | ast.ClassDef | Function):
            node.body = [line for line in node.body if not _is_remark(line)]
    return module


def statements(
    nodes: Iterable[ast.stmt], *, known_used: frozenset[str] = frozenset()
) -> Iterator[CodeStatement]:
    """An assignment that calls something counts as an action, unless its name is among `known_used`."""
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from _imports(node)
            continue
        defines = _defined_by(node)
        acts = any(map(_HOOK.fullmatch, defines)) or (known_used.isdisjoint(defines) and _has_effect(node))
        if isinstance(node, Function):
            acts = acts or any("autouse" in code(decorator) for decorator in node.decorator_list)
            defines += _registrations(node)
        yield CodeStatement(code(node), names_in(node), () if acts else defines)


def code(node: ast.AST) -> str:
    try:
        return ast.unparse(node)
    except ValueError:  # a number with thousands of digits, or a text that no f-string can spell
        raise Unreadable(f"line {getattr(node, 'lineno', 1)}: a value there cannot be compared") from None


def names_in(*nodes: ast.AST) -> frozenset[str]:
    """Parameters count, since pytest fills each from the fixture of that name. So does `self.name`."""
    names = set()
    for node in (inner for outer in nodes for inner in ast.walk(outer)):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            names.add(node.id)
        elif isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in ("self", "cls"):
            names.add(node.attr)
    return frozenset(names)


def last_name(node: ast.expr) -> str:
    """`skip` for `pytest.mark.skip` and for `pytest.mark.skip("why")`."""
    callee = node.func if isinstance(node, ast.Call) else node
    return callee.attr if isinstance(callee, ast.Attribute) else getattr(callee, "id", "")


def _is_remark(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _imports(node: ast.Import | ast.ImportFrom) -> Iterator[CodeStatement]:
    source = f"from {'.' * node.level}{node.module or ''} " if isinstance(node, ast.ImportFrom) else ""
    for alias in node.names:
        name = alias.asname or alias.name.partition(".")[0]
        yield CodeStatement(
            f"{source}import {code(alias)}", frozenset(), () if name == "*" else (name,), True
        )


def _defined_by(node: ast.stmt) -> tuple[str, ...]:
    if isinstance(node, Function | ast.ClassDef):
        return (node.name,)
    if isinstance(node, ast.Assign | ast.AnnAssign):
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        if all(isinstance(target, ast.Name) for target in targets):
            return tuple(map(last_name, targets))
    return ()


def _registrations(node: Function) -> tuple[str, ...]:
    """`@grader("exact")` defines "exact" too, and replaces an earlier function of that name."""
    calls = (decorator for decorator in node.decorator_list if isinstance(decorator, ast.Call))
    given = (
        value
        for call in calls
        for value in (*call.args, *(k.value for k in call.keywords if k.arg == "name"))
    )
    return tuple(v.value for v in given if isinstance(v, ast.Constant) and isinstance(v.value, str))


def _has_effect(node: ast.stmt) -> bool:
    if isinstance(node, Function | ast.ClassDef) or isinstance(getattr(node, "value", None), ast.Lambda):
        return False
    return any(isinstance(call, ast.Call) and last_name(call) not in _PURE_CALLS for call in ast.walk(node))
