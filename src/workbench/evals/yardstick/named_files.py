"""The files that a definition names."""

import re

# These read the definition as compact JSON, which is several times quicker than walking its values.
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_NAMING = re.compile(
    rf"""
    "(?: (?:files?|paths?|source|src|fixtures?|add_dirs|dir|directory)":
         (?P<named>{_STRING}|\[(?:{_STRING},?)++\])
       | (?:commands?|cmd|run|script)": (?P<command>{_STRING})
       | (?P<word>(?:file://)?+[\w$@{{}}*-]*+[./][\w$@{{}}*./-]*+(?::\w++)?+)"(?!:) )""",
    re.VERBOSE,
)
_ITEM = re.compile(r'"([^"\\]{1,300})"(?=[],]|$)')
_WORD = re.compile(r"[\w$@{}./-]++")
_SCRIPTS = (".py", ".sh", ".js", ".mjs", ".cjs", ".ts", ".rb", ".ps1")


def named_files(packed: str, prompt: str) -> tuple[str, ...]:
    """Every value that could be a path. Those that name no file of the repository do no harm."""
    found = []
    for named, command, word in _NAMING.findall(packed):
        if named:
            found += _ITEM.findall(named)
        elif command:
            found += [word for word in _WORD.findall(command) if word.endswith(_SCRIPTS)]
        elif word.strip("0123456789."):
            found.append(word)
    if "files/" in prompt or "fixtures/" in prompt:
        found += [
            word.rstrip(".") for word in _WORD.findall(prompt) if "files/" in word or "fixtures/" in word
        ]
    return tuple(dict.fromkeys(found))
