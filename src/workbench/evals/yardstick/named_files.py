"""The files that a definition names."""

import re
from functools import lru_cache

# These search the definition as compact JSON, which is several times quicker than walking its values.
_TEXT = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"'
_KEYED = re.compile(
    r'"(?:(files?|paths?|source|src|fixtures?|add_dirs|dir)|commands?|cmd|run|script)":'
    rf"({_TEXT}|\[(?:{_TEXT},?)++\])"
)
_ITEM = re.compile(r'"([^"\\]{1,300})"(?=[],]|$)')
_PATH_ENDING = re.compile(r'[./][\w*-]++(?::\w++)?+"(?!:)')
_PATH = re.compile(r"(?![\d.]+$)(?:file://)?[\w$@{}*./-]{1,300}(?::\w+)?")
_WORD = re.compile(r"[\w$@{}./-]++")
_SCRIPT_ENDING = re.compile(r"\.(?:py|sh|[cm]?js|ts|rb|ps1)\b")


@lru_cache(maxsize=256)
def named_in_definition(packed: str) -> tuple[str, ...]:
    """Every value that could be a path. Those that name no file of the repository do no harm."""
    found = []
    for file_key, value in _KEYED.findall(packed):
        if file_key:
            found += _ITEM.findall(value)
        elif _SCRIPT_ENDING.search(value):
            found += [word for word in _WORD.findall(value) if "." in word and _SCRIPT_ENDING.search(word)]
    for ending in _PATH_ENDING.finditer(packed):
        if path := _PATH.fullmatch(packed, packed.rfind('"', 0, ending.start()) + 1, ending.end() - 1):
            found.append(path[0])
    return tuple(found)


def named_in_prompt(prompt: str) -> list[str]:
    words = _WORD.findall(prompt) if "files/" in prompt or "fixtures/" in prompt else []
    return [word.rstrip(".") for word in words if "files/" in word or "fixtures/" in word]
