"""JavaScript and TypeScript source as statements."""

import json
import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

import tree_sitter_typescript
from tree_sitter import Language, Node, Parser

from workbench.evals.code.statements import CodeStatement, source_text
from workbench.model.errors import Unreadable

FUNCTIONS = frozenset({"arrow_function", "function_expression", "function_declaration", "method_definition"})

_NAMES = frozenset({"identifier", "shorthand_property_identifier"})
_NO_EFFECT = frozenset(
    {"comment", ";", "empty_statement", "type_annotation", "type_arguments", "type_parameters"}
    | {"interface_declaration", "type_alias_declaration", "hash_bang_line"}
)
_WRAPPERS = frozenset(
    {"parenthesized_expression", "as_expression", "satisfies_expression", "await_expression"}
)
_IMPORTED = ("import_specifier", "identifier")
_VARIABLES = ("lexical_declaration", "variable_declaration")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)", re.DOTALL)
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "v": "\v", "0": "\0", "\n": ""}
_HUGS_LEFT = frozenset({")", "]", ",", ";", ".", "?.", ":", "(", "["})
_HUGS_RIGHT = frozenset({"(", "[", ".", "?.", "!", "..."})
_PURE_CALL = re.compile(r"require|String\.raw|Object\.freeze|path\.\w+|.*\.(?:join|trim|split)", re.DOTALL)
_NOTHING: Mapping[int, str] = {}


def parse(path: str, data: bytes) -> Node:
    root = _parser(path.endswith("ts")).parse(source_text(data).encode()).root_node
    if root.has_error:
        while inner := next((child for child in root.children if child.has_error), None):
            root = inner
        raise Unreadable(f"line {line_of(root)}: not valid JavaScript or TypeScript")
    return root


@cache
def _parser(is_typescript: bool) -> Parser:
    """The two grammars differ only in whether `<a>` opens a cast or an element."""
    grammars = tree_sitter_typescript
    return Parser(Language(grammars.language_typescript() if is_typescript else grammars.language_tsx()))


def text(node: Node | None) -> str:
    return (node.text or b"").decode() if node else ""


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def part(node: Node | None, name: str) -> Node | None:
    return node.child_by_field_name(name) if node else None


def children(node: Node | None) -> list[Node]:
    return [child for child in node.named_children if child.type not in _NO_EFFECT] if node else []


def descendants(node: Node, *, not_into: frozenset[str] = frozenset()) -> Iterator[Node]:
    """The node and all below it, in the order of the source."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        if node.type not in not_into:
            waiting += reversed(node.named_children)


def unwrapped(node: Node) -> Node:
    while node.type in _WRAPPERS and (inner := children(node)):
        node = inner[0]
    return node


def string_of(node: Node) -> str | None:
    """The value of a string, or of several joined by `+`. A template keeps its `${...}` as written."""
    if node.type in ("string", "template_string"):
        return (
            _ESCAPE.sub(_unescaped, text(node)[1:-1])
            .encode("utf-16", "surrogatepass")
            .decode("utf-16", "replace")
        )
    if node.type == "binary_expression" and text(part(node, "operator")) == "+":
        pieces = [string_of(child) for child in children(node)]
        return None if None in pieces else "".join(filter(None, pieces))
    return None


def rendered(nodes: Iterable[Node], instead: Mapping[int, str] = _NOTHING) -> CodeStatement:
    """The code in one layout and one kind of quotes. `instead` has other text for some nodes, by id."""
    tokens: list[str] = []
    uses: set[str] = set()
    waiting: list[Node | str] = [*reversed(list(nodes))]
    while waiting:
        node = waiting.pop()
        if isinstance(node, str) or node.id in instead:
            token = node if isinstance(node, str) else instead[node.id]
        elif (kind := node.type) in _NO_EFFECT:
            continue
        elif kind == "string" or (kind == "template_string" and b"${" not in (node.text or b"")):
            token = json.dumps(string_of(node), ensure_ascii=False)
        elif node.child_count and kind != "regex":
            waiting += reversed(_pieces(node))
            continue
        else:
            token = text(node)
            uses.update([token] if kind in _NAMES else ())
        if token in (")", "]", "}") and tokens and tokens[-1] == ",":
            tokens.pop()
        tokens += [token] if token else []
    return CodeStatement(_joined(tokens), frozenset(uses))


def code(node: Node | None) -> str:
    return rendered([node]).code if node else ""


def statements(nodes: Iterable[Node], *, known_used: frozenset[str] = frozenset()) -> Iterator[CodeStatement]:
    """A declaration that calls something counts as an action, unless its name is among `known_used`."""
    for outer in nodes:
        node = part(outer, "declaration") or outer
        if node.type == "import_statement":
            yield from _imports(node)
        elif node.type in _VARIABLES:
            for declarator in children(node):
                names = tuple(text(name) for name in descendants(declarator.children[0]) if _is_binding(name))
                acts = known_used.isdisjoint(names) and _has_effect(declarator)
                found = rendered([declarator])
                yield CodeStatement(found.code, found.uses.difference(names), () if acts else names)
        elif node.type.endswith("_declaration") and (name := text(part(node, "name"))):
            found = rendered([node])
            yield CodeStatement(found.code, found.uses - {name}, (name,))
        else:
            yield rendered([node])


def constants(nodes: Iterable[Node]) -> dict[str, Node]:
    """The value of each plain `const` among the statements."""
    declarations = (part(node, "declaration") or node for node in nodes)
    return {
        text(part(declarator, "name")): unwrapped(value)
        for node in declarations
        if node.type == "lexical_declaration" and node.children[0].type == "const"
        for declarator in children(node)
        if (value := part(declarator, "value"))
    }


def _unescaped(found: re.Match[str]) -> str:
    return chr(int(found[1][1:], 16)) if len(found[1]) > 1 else _ESCAPED.get(found[1], found[1])


def _pieces(node: Node) -> list[Node | str]:
    """A node's children, as a formatter that insists on semicolons and brackets would write them."""
    pieces: list[Node | str] = list(node.children)
    kind = node.type
    if kind == "arrow_function" and (lone := part(node, "parameter")):
        at = node.children.index(lone)
        pieces[at : at + 1] = ["(", lone, ")"]
    elif kind == "pair" and (key := string_of(node.children[0])) and key.isidentifier():
        pieces[0] = key
    elif kind in _VARIABLES or kind in ("expression_statement", "return_statement", "throw_statement"):
        pieces.append(";")
    return pieces


def _joined(tokens: list[str]) -> str:
    pieces = []
    for before, token in zip(["(", *tokens], tokens, strict=False):
        gap = "" if token in _HUGS_LEFT or before in _HUGS_RIGHT else "\n" if before == ";" else " "
        pieces += [gap, token]
    return "".join(pieces)


def _is_binding(node: Node) -> bool:
    return node.type in ("identifier", "shorthand_property_identifier_pattern")


def _imports(node: Node) -> Iterator[CodeStatement]:
    """Only the module's own name is kept, so that moving a file is no change."""
    source = part(node, "source")
    module = json.dumps(posixpath.basename((string_of(source) if source else text(node)) or ""))
    found = [it for it in descendants(node, not_into=frozenset({"import_specifier"})) if it.type in _IMPORTED]
    for item in found:
        name = text(part(item, "alias") or part(item, "name") or item)
        yield CodeStatement(f"import {code(item)} from {module}", frozenset(), (name,), True)
    if not found:
        yield CodeStatement(f"import {module}", frozenset())


def _has_effect(node: Node) -> bool:
    calls = (it for it in descendants(node, not_into=FUNCTIONS) if it.type == "call_expression")
    return not all(_PURE_CALL.fullmatch(text(part(call, "function"))) for call in calls)
