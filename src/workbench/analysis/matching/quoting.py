"""A case's prompt or expected answer, newly written into the skill's own text."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from typing import Literal

from workbench.analysis.matching.inputs import Asked, ChangedText
from workbench.analysis.matching.vocabulary import total_weight
from workbench.model.findings import Leak
from workbench.model.scope import Outline, Quotation
from workbench.text.quotations import RUN, SHORTEST, WORD, new_quotations, spelling
from workbench.text.words import terms

Run = tuple[str, ...]

_LONGEST = 20_000  # characters of a prompt or an answer
_NEARLY_WHOLE = 0.8
_LEAST_WEIGHT = 1.0  # of a run's words; "can you help me with this" is anybody's
# Unquoted, a short run of a prompt is how anyone would name the class of input that a fix handles.
_UNQUOTED_RUN = 12
_MOST_OF_A_PROMPT = 0.7

# A figure or id that only this case's data could give: 48,250, 1312.40, INV-20931, 2031-04-17.
_FIGURE = re.compile(
    r"""(?<![\w.,/-]) (?: \d{1,3}(?:,\d{3})+(?:\.\d+)? | \d{2,}\.\d{2,} | \d{5,} | \d{4}-\d\d-\d\d
                        | [A-Z]{2,}-?\d{2,}(?:-?[A-Z\d]{2,})+ ) (?![\w/]|[.,-]\d)""",
    re.VERBOSE,
)
_STANDARD = re.compile(r"(?:ISO|RFC|CVE|CWE|IEEE|SHA|CS|CA|IL|TS|MSB|NU|ORA|CP|EPSG|SYSLIB|NETSDK)-?\d")
_CODE = re.compile(r"`[^`\n]*`|(?<!\S)(?:--?[a-z]|[\w.-]*[/\\])\S*")
# A check on what the agent does. A skill that repeats it is teaching the method, not the answer.
_CONDUCT = re.compile(
    r"""\W* (?: (?:the[ ])? (?:agent|skill|model|assistant|response|it) [ ] )?
        (?: (?:should|must|does|did|never|correctly) \b
          | (?!(?:output|contain|include|say|state|return|report|answer|equal)s?\b)
            [a-z]{2,}(?:[^s\W]s|sses|ed) [ ] (?!(?:is|are|was|were|of)\b) )""",
    re.IGNORECASE | re.VERBOSE,
)


def quoted_prompts(quotations: Sequence[Quotation], cases: Sequence[Asked]) -> list[Leak]:
    """The strict rule, fit for any earlier case: a run of its prompt stands in new quotation marks."""
    quoted: dict[int, tuple[Quotation, Run]] = {}
    for quotation in quotations:
        words = _words(quotation.text)
        for run in (*_runs(words, RUN), *_runs(words, SHORTEST)):
            if _is_telling(run):
                quoted.setdefault(hash(run), (quotation, run))
    if not quoted:
        return []
    by_longest: defaultdict[str, list[Run]] = defaultdict(list)
    for _, run in quoted.values():
        by_longest[max(run, key=len)].append(run)
    found = []
    for case in cases:
        if not _has_words_of_a_run(case.input.lower(), by_longest):
            continue
        if shared := _prompt_runs(case.input).intersection(quoted):
            quotation = next(quotation for key, (quotation, _) in quoted.items() if key in shared)
            text = max(_shared_stretches(quotation.text, case.input, SHORTEST), key=len)
            found.append(Leak(case.id, "prompt", text, quotation.path, quotation.line))
    return found


def leaks(
    changed: Sequence[ChangedText], cases: Sequence[Asked], before: Outline | None = None
) -> list[Leak]:
    """The loose rule, for failing cases: the prompt or the answer, quoted or not, in any file."""
    if not cases:
        return []
    edit = _Addition(changed, before or Outline())
    quoted = {leak.case: leak for leak in quoted_prompts(edit.quotations, cases)}
    found = (
        leak for case in cases for leak in (quoted.get(case.id) or edit.prompt_of(case), edit.answer_of(case))
    )
    return list(filter(None, found))


class _Addition:
    """The lines that a change adds, beside all that the skill said before."""

    def __init__(self, changed: Sequence[ChangedText], before: Outline) -> None:
        self._changed = changed
        clauses = [each.text for each in before.capabilities] + [each.text for each in before.exclusions]
        self._old = "\n".join((before.description, *clauses, *(file.old for file in changed)))
        self._hunks = [(file.path, *hunk) for file in changed for hunk in _added_hunks(file)]
        self._holders: dict[Run, int] = {}
        for number, (_, _, text) in enumerate(self._hunks):
            for run in _runs(_words(text), SHORTEST):
                self._holders.setdefault(run, number)

    @cached_property
    def _known(self) -> str:
        return spelling(self._old)

    @cached_property
    def _figures(self) -> dict[str, tuple[str, str, int]]:
        had = {_bare(figure) for figure in _FIGURE.findall(self._old)}
        return {
            _bare(found[0]): (found[0], path, line + text.count("\n", 0, found.start()))
            for path, line, text in reversed(self._hunks)
            for found in _FIGURE.finditer(text)
            if _bare(found[0]) not in had and _is_particular(found[0])
        }

    @property
    def quotations(self) -> list[Quotation]:
        return [
            Quotation(each.text, each.line, file.path)
            for file in self._changed
            for each in new_quotations(file.old, file.new)
            if spelling(each.text) not in self._known
        ]

    def prompt_of(self, case: Asked) -> Leak | None:
        least = max(SHORTEST, min(_UNQUOTED_RUN, _MOST_OF_A_PROMPT * len(_words(case.input))))
        return self._copied(case.id, "prompt", case.input, least)

    def answer_of(self, case: Asked) -> Leak | None:
        given = {_bare(figure) for figure in _FIGURE.findall(case.input)}
        for expected in case.expected:
            if not _CONDUCT.match(expected) and (leak := self._copied(case.id, "answer", expected, RUN)):
                return leak
        for figure in map(_bare, _FIGURE.findall("\n".join(case.expected))):
            if figure in self._figures and figure not in given:
                return Leak(case.id, "answer", *self._figures[figure])
        return None

    def _copied(self, id: str, part: Literal["prompt", "answer"], source: str, least: float) -> Leak | None:
        source = _CODE.sub(" ", source[:_LONGEST])
        numbers = {self._holders[run] for run in _runs(_words(source), SHORTEST) if run in self._holders}
        for path, line, text in (self._hunks[number] for number in sorted(numbers)):
            for stretch in _shared_stretches(text, source, SHORTEST):
                words = _words(stretch)
                if len(words) >= least and _is_telling(words) and spelling(stretch) not in self._known:
                    line += text.count("\n", 0, text.find(stretch))
                    return Leak(id, part, " ".join(stretch.split()), path, line)
        return None


def _added_hunks(file: ChangedText) -> Iterator[tuple[int, str]]:
    """Each run of new lines, with the number of its first."""
    kept = set(file.old.split("\n"))
    for is_old, group in groupby(enumerate(file.new.split("\n"), 1), key=lambda each: each[1] in kept):
        if not is_old:
            numbers, lines = zip(*group, strict=True)
            yield numbers[0], "\n".join(lines)


def _has_words_of_a_run(text: str, by_longest: Mapping[str, list[Run]]) -> bool:
    """In any order. This rules most prompts out before they are cut into words."""
    has = text.__contains__
    return any(all(map(has, run)) for longest in filter(has, by_longest) for run in by_longest[longest])


@lru_cache(maxsize=2048)
def _prompt_runs(prompt: str) -> frozenset[int]:
    """Hashed, as a history holds every prompt against many versions. Commands and paths are not prose."""
    words = _words(_CODE.sub(" ", prompt[:_LONGEST]))
    return frozenset(map(hash, _runs(words, SHORTEST if _NEARLY_WHOLE * len(words) <= SHORTEST else RUN)))


def _shared_stretches(text: str, source: str, length: int) -> list[str]:
    """The stretches of `text`, as written, that are made of runs of `source`."""
    runs = {*_runs(_words(source), length), *_runs(_words(_CODE.sub(" ", source)), length)}
    places = [word.span() for word in WORD.finditer(text)]
    shared = [number for number, run in enumerate(_runs(_words(text), length)) if run in runs]
    series = (
        [number for _, number in each] for _, each in groupby(enumerate(shared), lambda at: at[1] - at[0])
    )
    return [text[places[each[0]][0] : places[each[-1] + length - 1][1]] for each in series]


def _words(text: str) -> Run:
    return tuple(map(str.lower, WORD.findall(text)))


def _runs(words: Run, length: int) -> Iterator[Run]:
    return zip(*(words[skip:] for skip in range(length)), strict=False)


def _is_telling(run: Run) -> bool:
    return total_weight(set(terms(" ".join(run)))) >= _LEAST_WEIGHT


def _bare(figure: str) -> str:
    return figure.replace(",", "")


def _is_particular(figure: str) -> bool:
    """Round numbers, powers of two and the names of standards turn up in honest instructions."""
    digits = _bare(figure)
    if digits.isdigit():
        number = int(digits[:18])
        return number % 100 != 0 and number & (number - 1) != 0 and number & (number + 1) != 0
    return not _STANDARD.match(figure)
