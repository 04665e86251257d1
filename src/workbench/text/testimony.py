"""Finds the places where authors themselves say that tests were failing or flaky."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from workbench.text.safe import excerpt

QUOTE_WIDTH = 300

_BLOCK_START = re.compile(r"\n[ \t]*(?:\n|[-*] )")
_WORD = re.compile(r"[a-z]++(?:(?:-[a-z]++){2,}+)?+")  # three or more joined by hyphens are a name
_YAML_COMMENT = re.compile(rb"#[ \t][^\n]*+(?:\n[ \t]*+#[^\n]*+)*+")  # with the lines that continue it

_FLAKY = {"flaky", "flake", "flakes", "flaking", "flaked", "flakiness", "deflake", "flakey"}
_FAILING = {"failing", "failed", "failure", "failures", "fails", "noisy", "unstable", "unreliable"}
_TESTS = {"test", "tests", "eval", "evals", "scenario", "scenarios", "nightly", "ci", "benchmark", "suite"}
_TESTS_WHEN_ADJACENT = {"task", "tasks", "case", "cases", "smoke", "run", "runs"}
_NEAR = 4  # words


def sentences(message: str) -> list[str]:
    """A commit's subject, then the sentences of its body, unwrapped."""
    subject, _, body = message.partition("\n")
    text = "\n".join(" ".join(block.split()) for block in _BLOCK_START.split(body))
    for mark in ".!?;":
        text = text.replace(f"{mark} ", f"{mark}\n")
    return [sentence.lstrip("-* ") for sentence in (subject, *text.split("\n")) if sentence]


@lru_cache(maxsize=16)  # a bulk commit asks once for each skill
def message_quote(message: str) -> str:
    """The first sentence that speaks of failing tests, if any does."""
    candidates = sentences(message) if _hints_at_failure(message.lower()) else []
    return excerpt(next(filter(speaks_of_failing_tests, candidates), ""), QUOTE_WIDTH)


def speaks_of_failing_tests(sentence: str) -> bool:
    """Failure alone is not enough: skills and their tests are often about things that fail."""
    said = sentence.lower()
    words = _WORD.findall(said) if _hints_at_failure(said) else []
    if not _FLAKY.isdisjoint(words):
        return True
    return any(
        not _TESTS.isdisjoint(words[max(0, at - _NEAR) : at + _NEAR + 1])
        or not _TESTS_WHEN_ADJACENT.isdisjoint(words[max(0, at - 1) : at + 2])
        for at, word in enumerate(words)
        if word in _FAILING and words[at : at + 2] != ["fails", "the"]  # that is a rule, not a report
    )


def yaml_remarks(data: bytes) -> list[str]:
    suspects = (block for block in _YAML_COMMENT.findall(data) if b"fail" in block or b"lak" in block)
    lines = (block.decode(errors="replace").split("\n") for block in suspects)
    return _remarks("\n".join(line.strip().lstrip("#") for line in block) for block in lines)


def markdown_remarks(text: str) -> list[str]:
    return _remarks(piece.partition("-->")[0] for piece in text.split("<!--")[1:])


def _hints_at_failure(said: str) -> bool:
    return "fail" in said or "flak" in said or "noisy" in said or "unstable" in said or "unreliable" in said


def _remarks(comments: Iterator[str]) -> list[str]:
    said = (sentence for comment in comments for sentence in sentences(f"\n{comment}"))
    return [excerpt(sentence, QUOTE_WIDTH) for sentence in islice(filter(speaks_of_failing_tests, said), 20)]
