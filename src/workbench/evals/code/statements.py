"""Code as statements without comments or layout, whichever language it is in."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.text.decoding import decode

_LONGEST_KEPT = 2000


class CodeStatement(NamedTuple):
    code: str
    uses: frozenset[str]
    defines: tuple[str, ...] = ()  # empty for one that acts as soon as it is reached
    is_import: bool = False


def source_text(data: bytes) -> str:
    if len(data) > limits.CODE_BYTES:
        raise Unreadable(f"it is larger than {limits.CODE_BYTES // limits.MIB} MiB, the limit for code")
    return decode(data)


class Surroundings:
    """The statements around a test: those of its file, and of each group that it is in."""

    def __init__(self, statements: Iterable[CodeStatement], outer: "Surroundings | None" = None) -> None:
        self._outer = outer
        self.actions: list[CodeStatement] = list(outer.actions) if outer else []
        self._definitions: dict[str, list[CodeStatement]] = {}
        for statement in statements:
            if not statement.defines:
                self.actions.append(statement)
            for name in statement.defines:
                self._definitions.setdefault(name, []).append(statement)

    def needed_by(self, names: Iterable[str]) -> dict[str, str]:
        """The code behind each of these names, and behind the names that it uses in turn."""
        needed: dict[str, str] = {}
        waiting = list(names)
        while waiting:
            name = waiting.pop()
            if name not in needed and (statements := self._named(name)):
                needed[name] = abridged("\n".join(statement.code for statement in statements))
                waiting += (used for statement in statements for used in statement.uses)
        return dict(sorted(needed.items()))

    def _named(self, name: str) -> list[CodeStatement]:
        return (self._outer._named(name) if self._outer else []) + self._definitions.get(name, [])


def abridged(code: str) -> str:
    """Every test keeps a copy of the shared code that it uses, so a long stretch ends in its digest."""
    if len(code) <= _LONGEST_KEPT:
        return code
    return f"{code[:_LONGEST_KEPT]}… ({hashlib.sha256(code.encode(errors='replace')).hexdigest()[:16]})"


def does_the_same(old: Sequence[CodeStatement], new: Sequence[CodeStatement]) -> bool:
    """Whether `new` differs only by definitions that nothing in `old` could reach."""
    if [s.code for s in old if not s.defines] != [s.code for s in new if not s.defines]:
        return False
    before, after = _by_name(old), _by_name(new)
    used_before, used_now = ({name for s in code for name in s.uses} for code in (old, new))
    imported = {name for statement in (*old, *new) if statement.is_import for name in statement.defines}
    for name in before.keys() | after.keys():
        if name not in before:
            # An import that nothing uses can only be there for what importing it does.
            is_harmless = name not in used_before and (name not in imported or name in used_now)
        elif name not in after:
            is_harmless = name in imported and name not in used_now
        else:
            is_harmless = before[name] == after[name]
        if not is_harmless:
            return False
    return True


def _by_name(statements: Iterable[CodeStatement]) -> dict[str, list[str]]:
    codes: dict[str, list[str]] = {}
    for statement in statements:
        for name in statement.defines:
            codes.setdefault(name, []).append(statement.code)
    return codes
