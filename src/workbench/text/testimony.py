"""Finds where authors themselves say that tests were failing or flaky, or had to be got to pass."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, islice

from workbench.text.safe import excerpt

QUOTE_WIDTH = 300
_MOST_REMARKS = 20  # of one file

_BLOCK_START = re.compile(r"\n[ \t]*(?:\n|[-*] )")
_WORD = re.compile(r"[a-z]++(?:(?:-[a-z]++){2,}+)?+")  # three or more joined by hyphens are a name
_YAML_COMMENT = re.compile(rb"#[ \t][^\n]*+(?:\n[ \t]*+#[^\n]*+)*+")  # with the lines that continue it

_FLAKY = {"flaky", "flake", "flakes", "flaking", "flaked", "flakiness", "deflake", "flakey"}
_FAILING = {"failing", "failed", "failure", "failures", "fails", "noisy", "unstable", "unreliable"}
_TESTS = {"test", "tests", "eval", "evals", "scenario", "scenarios", "nightly", "ci", "benchmark", "suite"}
_TESTS_WHEN_ADJACENT = {"task", "tasks", "case", "cases", "smoke", "run", "runs"}
_NEAR = 4  # words
# After a failure word these make it a rule ("fails if") or a subject ("a failure case"), and no report.
_NO_REPORT = {
    "fails": {"the", "if", "when", "unless"},
    "failure": {"case", "cases", "mode", "modes", "path", "paths", "scenario", "scenarios"},
}
_COMMIT_TYPE = re.compile(r"^\w+(?:\([^)]*\))?!?: ")  # "test(billing): " says where, not what went wrong
_A_TEST = r"(?:tests?|evals?|scenarios?|cases?|checks?|suite|ci|nightly|build|pipeline)"
_GETTING_TO_PASS = re.compile(
    rf"\b(?:mak(?:e|es|ing)|get(?:s|ting)?|so|let(?:s|ting)?|help(?:s|ing)?|turn(?:s|ing)?|keep(?:s|ing)?) "
    rf"(?:\S+ ){{0,4}}{_A_TEST} (?:will |can )?(?:\S+ )?(?:pass(?:es|ing)?|green)\b"
    rf"|\b{_A_TEST} (?:\S+ ){{0,3}}so (?:that )?(?:it|they) (?:\S+ )?(?:pass(?:es)?|green)\b"
    rf"|\b(?:unbreak|unblock|stabili[sz]e)\w* (?:\S+ ){{0,2}}{_A_TEST}\b"
    rf"|\b(?:red|broken) {_A_TEST}\b|\b{_A_TEST} (?:is|are|was|were|went|keeps? going) red\b"
)
_HINTS = (
    "fail",
    "flak",
    "noisy",
    "unstable",
    "unreliable",
    "pass",
    "green",
    " red",
    "brok",
    "unb",
    "stabili",
)


def sentences(message: str) -> list[str]:
    """A commit's subject, then the sentences of its body, unwrapped."""
    subject, _, body = message.partition("\n")
    text = "\n".join(" ".join(block.split()) for block in _BLOCK_START.split(body))
    for mark in ".!?;":
        text = text.replace(f"{mark} ", f"{mark}\n")
    return [sentence.lstrip("-* ") for sentence in (subject, *text.split("\n")) if sentence]


@lru_cache(maxsize=4096)  # each skill that a commit touches asks about it
def message_quote(message: str) -> str:
    """The first sentence that speaks of failing tests, if any does."""
    candidates = sentences(message) if _hints_at_failure(message.lower()) else []
    return excerpt(next(filter(speaks_of_failing_tests, candidates), ""), QUOTE_WIDTH)


def speaks_of_failing_tests(sentence: str) -> bool:
    """Failure alone is not enough: skills and their tests are often about things that fail."""
    said = sentence.lower()
    if not _hints_at_failure(said):
        return False
    words = _WORD.findall(_COMMIT_TYPE.sub("", said))
    if not _FLAKY.isdisjoint(words) or _GETTING_TO_PASS.search(said):
        return True
    return any(_reports_failure(words, at) for at, word in enumerate(words) if word in _FAILING)


def _reports_failure(words: list[str], at: int) -> bool:
    if not _NO_REPORT.get(words[at], set()).isdisjoint(words[at + 1 : at + 2]):
        return False
    reach = 2 if words[at] == "fails" else _NEAR  # in the present tense it is more often a rule
    near, adjacent = words[max(0, at - reach) : at + reach + 1], words[max(0, at - 1) : at + 2]
    return not (_TESTS.isdisjoint(near) and _TESTS_WHEN_ADJACENT.isdisjoint(adjacent))


def yaml_remarks(data: bytes) -> list[str]:
    blocks = _YAML_COMMENT.findall(data) if b"#" in data else ()
    return [*chain.from_iterable(map(_in_yaml_comment, blocks))][:_MOST_REMARKS]


@lru_cache(maxsize=1024)  # a comment outlives many versions of its file
def _in_yaml_comment(block: bytes) -> list[str]:
    if b"fail" not in block and b"lak" not in block:
        return []
    lines = block.decode(errors="replace").split("\n")
    return _remarks(["\n".join(line.strip().lstrip("#") for line in lines)])


def markdown_remarks(text: str) -> list[str]:
    comments = text.split("<!--")[1:] if "!" in text else []  # one character is found many times faster
    return _remarks(piece.partition("-->")[0] for piece in comments)


def _hints_at_failure(said: str) -> bool:
    return any(map(said.__contains__, _HINTS))


def _remarks(comments: Iterable[str]) -> list[str]:
    said = (sentence for comment in comments for sentence in sentences(f"\n{comment}"))
    return [excerpt(it, QUOTE_WIDTH) for it in islice(filter(speaks_of_failing_tests, said), _MOST_REMARKS)]
