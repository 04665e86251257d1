"""Lines in CI files and runner settings that keep a case from running or from counting."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from workbench.library.paths import file_name, remembered
from workbench.model.evals import Case
from workbench.model.timeline import Selector

MOST_LINES = 2000  # from one file
LONGEST_LINE = 4000

_SETS_ASIDE = r"""(?: exclu | skip | ignor | deselect | disabl | omit | xfail | quarantin | flaky | parked
    | (?:known|allow(?:ed)?|expect(?:ed)?|soft|may|can)[-_ ]?fail | (?:deny|block|black)[-_ ]?list | mute
    | except | without | invert | (?:leave|left|filter)[-_ ]?out | drop | no[-_]run | non[-_]?blocking )"""
_CI_FOLDERS = (".github/workflows/", ".github/actions/", ".circleci/", ".buildkite/", ".ci/", ".gitlab/")
_RUNNER_NAME = re.compile(
    r"""(?: \.gitlab-ci | azure-pipelines.* | bitbucket-pipelines | taskfile | \.travis )\.ya?ml
      | jenkinsfile | makefile | justfile | package\.json | pyproject\.toml | setup\.cfg | (?:tox|pytest)\.ini
      | (?: noxfile | conftest )\.py | (?: jest | vitest )\.config\.\w+""",
    re.VERBOSE,
)
_LIST_NAME = re.compile(  # such as `skip-list.txt` or `.evalignore`
    rf"""[._]? (?:(?:eval|test|case|ci)s?[-_.]?)? {_SETS_ASIDE} [a-z]* (?:[-_](?:eval|test|case|list)s?)?
         (?:\.(?:txt|lst|list|json|ya?ml|toml))?""",
    re.VERBOSE,
)
_CUE = re.compile(
    rf"""(?<![a-z]){_SETS_ASIDE}[\w-]* | (?<!\w)not(?=[\s(]) | \(\?! | (?<![\w$])!(?=\w)
       | (?<![\w-]) (?: -x | rm(?:\ -\w+)* | grep\ -v\w* ) (?=\s)""",
    re.VERBOSE | re.IGNORECASE,
)
_KEY = re.compile(r"""[-"' ]*[\w./-]+["']? ?[:=][\s{"']*""")
_FAILURE_FORGIVEN = re.compile(r"(?:eval|test|case|task).*\|\|\s*(?:true|:|exit 0|echo)")
_ONLY = re.compile(r"\s(?:--(?:only|cases?|include|filter|select|grep|tasks?|tests?|ids?)[\w-]*|-[kt])[= ]")
_NEXT_ARGUMENT = re.compile(r"\s--?[A-Za-z]|\s[;&|>]|;|\s#")
_PROSE = re.compile(r"\s*(?:#|//|(?:- )?(?:name|description|title):|(?:- )?(?:run: )?@?echo [^>|&;]*$)")
_TOKEN = re.compile(r"[\w.-]*\w")
_SPEAKS_OF_CASES = re.compile(r"case|eval|scenario|task", re.IGNORECASE)


@remembered
def is_runner_file(path: str) -> bool:
    name = file_name(path).lower()
    if name.endswith((".sh", ".ps1")) and ("eval" in path or "test" in path or "ci/" in path):
        return True
    return path.startswith(_CI_FOLDERS) or bool(_RUNNER_NAME.fullmatch(name) or _LIST_NAME.fullmatch(name))


def selectors_in(path: str, text: str, old_text: str, old: Iterable[Selector]) -> tuple[Selector, ...]:
    """`old` are those of `old_text`, the file as it was."""
    lines = _lines(text)
    present = {line.strip() for line in lines}
    narrowed = [selector for selector in old if selector.keeps and selector.line in present]
    return (*_setting_aside(path, lines), *narrowed, *_newly_narrowed(lines, _lines(old_text)))[:MOST_LINES]


def _lines(text: str) -> list[str]:
    joined = re.sub(r"\\\n\s*", " ", text)
    return [line[:LONGEST_LINE] for line in joined.split("\n") if line.strip() and not _PROSE.match(line)]


def _setting_aside(path: str, lines: Sequence[str]) -> Iterator[Selector]:
    """The cue may stand on the line, on a key above it, or in the file's name."""
    in_list = _LIST_NAME.fullmatch(file_name(path).lower()) is not None
    heading: tuple[int, str] | None = None  # its indent and its text
    for line in lines:
        text = line.strip()
        indent = len(line) - len(line.lstrip()) + text.startswith("- ")
        heading = heading if heading and indent > heading[0] else None
        cues = list(_CUE.finditer(text))
        if in_list or heading or ("||" in text and _FAILURE_FORGIVEN.search(text)):
            yield Selector(f"{heading[1]} {text}" if heading else text, text.partition(" #")[0])
        elif cues:
            # In `case: skip` the name comes before the cue.
            key = _KEY.fullmatch(text, 0, cues[0].start())
            yield Selector(
                text, " ".join([key[0] if key else "", *(_argument(text, cue.end()) for cue in cues)])
            )
        if cues and not heading and text.endswith((":", "[", "(", "{", "|", ">", ">-", "=")):
            heading = indent, text


def _newly_narrowed(lines: Sequence[str], old_lines: Sequence[str]) -> Iterator[Selector]:
    """A command that is edited to run only some cases. A command that is new takes nothing away."""
    present = set(lines)
    replaced = dict(_command_and_cases(line) for line in old_lines if line not in present)
    for line in sorted(present.difference(old_lines)) if replaced else ():
        command, cases = _command_and_cases(line)
        if cases and command in replaced and not _CUE.search(cases):
            yield Selector(line.strip(), replaced[command], keeps=cases)


def _command_and_cases(line: str) -> tuple[str, str]:
    flag = _ONLY.search(line)
    cases = _argument(line, flag.end()) if flag else ""
    rest = line[: flag.start()] + line[flag.end() + len(cases) :] if flag else line
    return " ".join(rest.split()), cases


def _argument(line: str, start: int) -> str:
    end = _NEXT_ARGUMENT.search(line, start)
    return line[start : end.start() if end else None]


class SelectorIndex:
    """Finds the lines that set a case aside."""

    def __init__(self, selectors: Mapping[str, Iterable[Selector]]) -> None:
        self._all = [(path, selector) for path in sorted(selectors) for selector in selectors[path]]
        self._narrowing = [(path, selector) for path, selector in self._all if selector.keeps]
        self._by_token: dict[str, list[tuple[str, Selector]]] = {}
        for path, selector in self._all:
            for token in () if selector.keeps else set(_TOKEN.findall(selector.names)):
                self._by_token.setdefault(token, []).append((path, selector))

    def __bool__(self) -> bool:
        return bool(self._all)

    def setting_aside(self, path: str, cases: Sequence[Case]) -> Iterator[tuple[int, str, Selector]]:
        """For the cases of the file `path`: a case's index, a runner file, and the line there."""
        whole_file = [it for it in self._by_token.get(file_name(path), ()) if _names_file(it[1].names, path)]
        narrowing = [it for it in self._narrowing if any(_names_case(it[1].keeps, case) for case in cases)]
        for index, case in enumerate(cases):
            for runner, selector in (*whole_file, *self._naming(case)):
                yield index, runner, selector
            for runner, selector in narrowing:
                ran = not selector.names or _names_case(selector.names, case)
                if ran and not _names_case(selector.keeps, case):
                    yield index, runner, selector

    def _naming(self, case: Case) -> Iterator[tuple[str, Selector]]:
        for name in _names_of(case):
            first = _TOKEN.search(name)
            for runner, selector in self._by_token.get(first[0], ()) if first else ():
                # A number may be anything at all, unless the line or its file is about cases.
                plausible = len(name) > 2 and not name.isdigit()
                if _mentions(selector.names, name) and (
                    plausible or _SPEAKS_OF_CASES.search(f"{runner} {selector.line}")
                ):
                    yield runner, selector


def _names_of(case: Case) -> set[str]:
    """An id may start with the name of its suite, class or file."""
    return {case.id, case.name, re.split(r"::|/| > | › ", case.id)[-1]} - {""}


def _names_case(text: str, case: Case) -> bool:
    return any(_mentions(text, name) for name in _names_of(case))


def _mentions(text: str, name: str) -> bool:
    return name in text and bool(re.search(rf"(?<![\w.-]){re.escape(name)}(?![\w-]|\.\w)", text))


def _names_file(text: str, path: str) -> bool:
    named = (word.removeprefix("./") for word in re.findall(r"[\w./:-]+", text))
    return any(f"/{path}".endswith(f"/{word}") for word in named)
