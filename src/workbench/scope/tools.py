"""What `allowed-tools` lets a skill do without asking."""

import re
from fnmatch import fnmatchcase

_GRANT = re.compile(r"[\w*.:-]{1,200}+(?:\((?:[^()]|\([^()]{0,200}+\)){0,500}+\))?")
_MOST_COMPARED = 200  # old grants, as patterns; keeps a comparison linear


def tools_added(old: str, new: str) -> tuple[str, ...]:
    """The grants of `new` that none of `old` covers. Each is the key's value, as a list or in one line."""
    if old == new:
        return ()
    granted = dict.fromkeys(_GRANT.findall(old))
    before = [_split(grant) for grant in granted][:_MOST_COMPARED]
    grants = dict.fromkeys(it for it in _GRANT.findall(new) if it != "null" and it not in granted)
    return tuple(it for it in grants if not any(_covers(was, _split(it)) for was in before))


def grants_shell(tools: str) -> bool:
    """Whether they let it run any command at all."""
    return not tools_added(tools, "Bash")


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
