"""Whether an edit to a grader, a settings file or a fixture could change a verdict."""

import tomllib

from workbench.evals import paths
from workbench.evals.code.statements import CodeStatement, does_the_same, source_text
from workbench.evals.json_loading import load_json
from workbench.evals.yardstick.prose import plain
from workbench.model import limits
from workbench.model.errors import Unreadable

_WITH_HASH_COMMENTS = ("sh", "bash", "ini", "cfg", "conf", "env", "ps1", "rb")


def same_material(path: str, old: bytes, new: bytes) -> bool:
    """Comments and layout do not count, except in a fixture, where the agent reads them.

    A file that cannot be parsed, or is too large to be, has changed whenever its bytes have.
    """
    if old == new or max(len(old), len(new)) > limits.CODE_BYTES:
        return old == new
    syntax = paths.syntax_of(path)
    if paths.material_role(path) == "fixture" and syntax != "json":
        return b"\0" not in old and old.rstrip(b"\r\n").splitlines() == new.rstrip(b"\r\n").splitlines()
    try:
        if syntax == "py" or syntax in paths.SCRIPT_SYNTAXES:
            return does_the_same(_statements(path, old), _statements(path, new))
        return _content(syntax, source_text(old)) == _content(syntax, source_text(new))
    except (Unreadable, ValueError, TypeError, RecursionError):
        return False


def _statements(path: str, data: bytes) -> list[CodeStatement]:
    if paths.syntax_of(path) == "py":
        from workbench.evals.code import python

        return list(python.statements(python.parse(data).body))
    from workbench.evals.code import script

    return list(script.statements(script.children(script.parse(path, data))))


def _content(syntax: str, text: str) -> object:
    if syntax == "json":
        return _typed(load_json(text.encode()))
    if syntax == "toml":
        return _typed(tomllib.loads(text))
    if syntax in ("yaml", "yml"):
        from workbench.text.yaml_loading import load_yaml

        return _typed(load_yaml(text))
    if syntax in ("md", "markdown"):
        return plain(text)
    lines = [line.rstrip() for line in text.splitlines() if line.strip()]
    if syntax in _WITH_HASH_COMMENTS:
        return [line.strip() for line in lines if line.startswith("#!") or not line.lstrip().startswith("#")]
    return lines


def _typed(value: object) -> object:
    """The value in a form in which `true` does not equal 1."""
    if isinstance(value, dict):
        return {key: _typed(item) for key, item in value.items()}
    return list(map(_typed, value)) if isinstance(value, list) else (isinstance(value, bool), value)
