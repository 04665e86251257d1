"""The files that a definition names."""

import re

_FILE_KEYS = frozenset(
    {"file", "files", "path", "paths", "source", "src", "fixture", "fixtures", "add_dirs", "dir"}
)
_COMMAND_KEYS = frozenset({"command", "commands", "cmd", "run", "script"})
_KEYS = _FILE_KEYS | _COMMAND_KEYS
_PATH = re.compile(r"(?![\d.]+$)(?:file://)?[\w$@{}*./-]{1,300}(?::\w+)?")
_WORD = re.compile(r"[\w$@{}./-]++")
_SCRIPTS = (".py", ".sh", ".js", ".mjs", ".cjs", ".ts", ".rb", ".ps1")


def named_files(packed: str, prompt: str) -> tuple[str, ...]:
    """Every value that could be a path. Those that name no file of the repository do no harm.

    Splitting the definition's compact JSON at its quotes is several times quicker than walking its values.
    """
    pieces = packed.replace("\\\\", "\\ ").replace('\\"', " ").split('"')
    strings, after = pieces[1::2], pieces[2::2]
    found = [it for it in strings if " " not in it and ("." in it or "/" in it) and _PATH.fullmatch(it)]
    for at in [at for at, string in enumerate(strings) if string in _KEYS and after[at] in (":", ":[")]:
        last = at + 1
        while after[at] == ":[" and after[last] == ",":
            last += 1
        for value in strings[at + 1 : last + 1]:
            if strings[at] in _FILE_KEYS:
                found += [value] if value and "\\" not in value else []
            elif any(suffix in value for suffix in _SCRIPTS):
                found += [word for word in _WORD.findall(value) if word.endswith(_SCRIPTS)]
    if "files/" in prompt or "fixtures/" in prompt:
        words = _WORD.findall(prompt)
        found += [word.rstrip(".") for word in words if "files/" in word or "fixtures/" in word]
    return tuple(dict.fromkeys(found))
