"""What `allowed-tools` lets a skill do without asking."""

import re
from fnmatch import fnmatchcase

_GRANT = re.compile(r"[\w*.:-]+(?:\((?:[^()]|\([^()]*\))*+\))?")


def tools_added(old: str, new: str) -> tuple[str, ...]:
    """The grants of `new` that none of `old` covers. Each is the key's value, as a list or in one line."""
    if old == new:
        return ()
    before = [_split(grant) for grant in _GRANT.findall(old)]
    grants = (grant for grant in _GRANT.findall(new) if grant != "null")
    return tuple(dict.fromkeys(it for it in grants if not any(_covers(was, _split(it)) for was in before)))


def _split(grant: str) -> tuple[str, str]:
    """The tool and a glob for its argument. `Bash` is `Bash(*)`, and `git:*` is `git *`."""
    tool, _, argument = grant.removesuffix(")").partition("(")
    return tool.lower(), re.sub(r":\*$", " *", argument.strip()) or "*"


def _covers(wide: tuple[str, str], narrow: tuple[str, str]) -> bool:
    (tool, argument), (asked_tool, asked) = wide, narrow
    is_its_server = tool.startswith("mcp__") and asked_tool.startswith(f"{tool}__")
    if not (is_its_server or fnmatchcase(asked_tool, tool)):
        return False
    return asked == argument.removesuffix(" *") or fnmatchcase(asked, argument.replace("[", "[[]"))
