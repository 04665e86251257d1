"""Takes the body of a pytest test apart: its prompt, its assertions and the rest."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from workbench.evals.code.coded_test import PROMPT_MARK, Assertion, CodedBody, names_a_prompt, reads_as_prompt
from workbench.evals.code.python import Function, code, last_name, names_in
from workbench.evals.code.statements import CodeStatement

_ASSERTION = re.compile(r"_?(?:assert|expect|verify)\w*")
_NOT_THE_AGENT = re.compile(r"print|skip\w*|xfail|fail|raises|write\w*|_?assert\w*|\w*Error|info|debug")
_BOUNDS = {ast.Gt: "min", ast.GtE: "min", ast.Lt: "max", ast.LtE: "max"}
_BLOCKS = ("body", "orelse", "finalbody")


def constant_of(node: ast.expr, known: dict[str, ast.expr]) -> object:
    """The value of a literal, or of a name for one. None for anything else."""
    node = known.get(node.id, node) if isinstance(node, ast.Name) else node
    value = node.value if isinstance(node, ast.Constant) else None
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def read_body(function: Function, known: dict[str, ast.expr]) -> CodedBody:
    """The function is left without its prompt and its assertions."""
    prompt = _take_prompt(function, known)
    taker = _AssertionTaker(known)
    function.body = taker.without_assertions(function.body, ())
    parameters = sorted(argument.arg for argument in function.args.args + function.args.kwonlyargs)
    lines = "\n".join(map(code, function.body))
    rest = CodeStatement(lines, names_in(*function.body).union(parameters))
    leaves_early = taker.has_left and not taker.assertions
    return CodedBody(
        prompt, taker.assertions, rest, leaves_early, taker.exits_before_any and not leaves_early
    )


class _AssertionTaker:
    def __init__(self, known: dict[str, ast.expr]) -> None:
        self.assertions: list[Assertion] = []
        self.has_left = False
        self.exits_before_any = False
        self._known = known
        self._exits = 0

    def without_assertions(self, block: list[ast.stmt], within: tuple[str, ...]) -> list[ast.stmt]:
        kept = []
        for node in block:
            if _is_assertion(node):
                if not self.has_left:
                    self._take(node, ", ".join([*within, *["exit"] * self._exits]))
                continue
            if _is_exit(node) and "functiondef" not in within:
                self._exits += 1
                self.has_left |= not within
                self.exits_before_any |= not self.assertions
            header = (
                f"{type(node).__name__.lower()} {code(node.test) if hasattr(node, 'test') else ''}".strip()
            )
            for holder in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
                for name in (name for name in _BLOCKS if getattr(holder, name, None)):
                    step = header if holder is node and name == "body" else f"{header} else"
                    setattr(holder, name, self.without_assertions(getattr(holder, name), (*within, step)))
            kept.append(node)
        return kept

    def _take(self, node: ast.stmt, within: str) -> None:
        # The message of an `assert` only explains it, and `assert a and b` is two checks.
        for test in _conjuncts(node.test) if isinstance(node, ast.Assert) else [node]:
            check, uses = self._comparison(test) or ({"code": code(test)}, names_in(test))
            self.assertions.append((check | ({"within": within} if within else {}), uses))

    def _comparison(self, test: ast.AST) -> Assertion | None:
        """`"a" in x`, `x >= 3` and `re.search("a", x)` as checks whose value can be told to have eased."""
        check: dict[str, Any]
        if isinstance(test, ast.Call) and code(test.func) == "re.search" and len(test.args) > 1:
            pattern = constant_of(test.args[0], self._known)
            if not isinstance(pattern, str):
                return None
            check, tested = {"type": "matches", "pattern": pattern}, [*test.args[1:], *test.keywords]
        elif isinstance(test, ast.Compare) and len(test.ops) == 1:
            operator, left, right = test.ops[0], test.left, test.comparators[0]
            value, bound = constant_of(left, self._known), constant_of(right, self._known)
            if isinstance(operator, ast.In | ast.NotIn) and isinstance(value, str):
                kind = "contains" if isinstance(operator, ast.In) else "not-contains"
                check, tested = {"type": kind, "value": value}, [right]
            elif type(operator) in _BOUNDS and isinstance(bound, int | float) and abs(bound) < 2**53:
                check, tested = {"type": type(operator).__name__, _BOUNDS[type(operator)]: bound}, [left]
            else:
                return None
        else:
            return None
        return {"subject": ", ".join(map(code, tested))} | check, names_in(*tested)


def _conjuncts(test: ast.expr) -> list[ast.expr]:
    return test.values if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And) else [test]


def _called(node: ast.stmt) -> str:
    value = node.value if isinstance(node, ast.Expr) else None
    value = value.value if isinstance(value, ast.Await) else value
    return last_name(value) if isinstance(value, ast.Call) else ""


def _is_assertion(node: ast.stmt) -> bool:
    return isinstance(node, ast.Assert) or _ASSERTION.fullmatch(_called(node)) is not None


def _is_exit(node: ast.stmt) -> bool:
    return isinstance(node, ast.Return) or _called(node) in ("skip", "xfail", "skipTest")


def _take_prompt(function: Function, known: dict[str, ast.expr]) -> str:
    """The text that is called a prompt, or else the first sentence that the test passes to a function."""
    nodes = [node for line in function.body for node in ast.walk(line)]
    for holder, is_named in sorted(_candidates(nodes), key=lambda candidate: not candidate[1]):
        value = constant_of(holder, known)
        if isinstance(value, str) and (is_named or reads_as_prompt(value)):
            mark = _Marker(holder)
            function.body = [mark.visit(line) for line in function.body]
            return value
    return ""


def _candidates(nodes: list[ast.AST]) -> Iterator[tuple[ast.expr, bool]]:
    for node in nodes:
        if (isinstance(node, ast.keyword) and names_a_prompt(node.arg or "")) or (
            isinstance(node, ast.Assign) and names_a_prompt(last_name(node.targets[0]))
        ):
            yield node.value, True
        elif isinstance(node, ast.Call) and not _NOT_THE_AGENT.fullmatch(last_name(node)):
            yield from ((argument, False) for argument in node.args)


class _Marker(ast.NodeTransformer):
    def __init__(self, prompt: ast.expr) -> None:
        self._prompt = prompt

    def visit(self, node: ast.AST) -> Any:
        return ast.Name(PROMPT_MARK, ast.Store()) if node is self._prompt else self.generic_visit(node)
