"""The files that a definition names."""

import re

# These search the definition as compact JSON, which is several times quicker than walking its values.
_TEXT = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"'
_KEYED = re.compile(
    r'"(?:(files?|paths?|source|src|fixtures?|add_dirs|dir)|commands?|cmd|run|script)":'
    rf"({_TEXT}|\[(?:{_TEXT},?)++\])"
)
_ITEM = re.compile(r'"([^"\\]{1,300})"(?=[],]|$)')
_PATH = re.compile(r'"((?:file://)?+(?:[\w$@{}*-]*+[./])++[\w*-]++(?::\w++)?+)"(?!:)')
_LONGEST_PATH = 300
_WORD = re.compile(r"[\w$@{}./-]++")
_SCRIPT_ENDING = re.compile(r"\.(?:py|sh|[cm]?js|ts|rb|ps1)\b")


def named_in_definition(json: bytes) -> tuple[str, ...]:
    """Every value that could be a path. Those that name no file of the repository do no harm."""
    packed, found = json.decode(), []
    for file_key, value in _KEYED.findall(packed):
        if file_key:
            found += _ITEM.findall(value)
        elif _SCRIPT_ENDING.search(value):
            found += [word for word in _WORD.findall(value) if "." in word and _SCRIPT_ENDING.search(word)]
    found += [
        path for path in _PATH.findall(packed) if len(path) <= _LONGEST_PATH and path.strip("0123456789.")
    ]
    return tuple(found)


def named_in_prompt(prompt: str) -> list[str]:
    if "/" not in prompt or not ("files/" in prompt or "fixtures/" in prompt):
        return []
    return [word.rstrip(".") for word in _WORD.findall(prompt) if "files/" in word or "fixtures/" in word]
