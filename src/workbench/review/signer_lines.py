"""One line of `allowed_signers`, as ssh-keygen reads it."""

import re
from fnmatch import fnmatchcase

from msgspec import Struct

from workbench.review.sshsig import NAMESPACE, RUN_NAMESPACE, PublicKey, parse_key

REVIEWER_OPTIONS = f'namespaces="{NAMESPACE}"'
RUNNER_OPTIONS = f'namespaces="{RUN_NAMESPACE}"'

_WORD = re.compile(r'(?:[^\s"]|"[^"]*+")++')  # spaces may stand inside quotes


class Signer(Struct, frozen=True):
    names: tuple[str, ...]
    options: str
    key: PublicKey
    barred: tuple[str, ...] = ()  # patterns that follow a "!"; `names` holds none that they match

    @property
    def line(self) -> str:
        names = ",".join((*self.names, *(f"!{pattern}" for pattern in self.barred)))
        return " ".join(filter(None, (f'"{names}"' if " " in names else names, self.options, self.key.line)))

    @property
    def is_runner(self) -> bool:
        return RUNNER_OPTIONS in self.options

    @property
    def is_conditional(self) -> bool:
        """Whether it has options that are left to ssh-keygen, such as a period of validity."""
        return self.options not in ("", REVIEWER_OPTIONS, RUNNER_OPTIONS)

    @property
    def has_wildcard(self) -> bool:
        return any("*" in name or "?" in name for name in self.names)


def parse_signer(line: str) -> Signer | None:
    words = _WORD.findall(line)
    for start in (1, 2):
        if len(words) > start + 1 and (key := parse_key(words[start], words[start + 1])):
            listed = words[0].strip('"').split(",")
            barred = tuple(each[1:] for each in listed if each.startswith("!"))
            names = (each for each in listed if not each.startswith("!") and not _is_barred(each, barred))
            return Signer(tuple(names), words[1] if start == 2 else "", key, barred)
    return None


def _is_barred(name: str, patterns: tuple[str, ...]) -> bool:
    """OpenSSH's patterns have `*` and `?`, but no brackets."""
    return any(fnmatchcase(name, pattern.replace("[", "[[]")) for pattern in patterns)
