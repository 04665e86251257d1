"""What the keys of a definition mean, whichever format it came in.

A key that is listed nowhere here still belongs to the yardstick, and any change to it is `altered`.
"""

import re
from functools import lru_cache


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# They name or explain a case or a check, and no runner acts on them.
LABELS = _names("id name title label description comment comments _comment $comment // note notes $schema")
# Text for a person or a model to read, where letter case and punctuation change nothing.
PROSE = _names(
    """text rubric rubric_prompt criteria criterion expectation assertion check statement question description
    prompt prompts query input turns messages content system system_prompt persona goal constraints context
    expected_output expected_outcome expected_behavior expected_answer reference_answer"""
)
ANSWERS = ("expected_output", "expected_outcome", "expected_answer", "reference_answer", "expected", "answer")
PATTERNS = _names("pattern regex regexp command_pattern exclude_pattern match matches input_match")
LITERALS = _names("value substring contains includes keywords output_contains")
# With one of these a check says what it tests, so its description only explains it.
SUBSTANCE = (
    (PROSE - {"description", "context"})
    | PATTERNS
    | LITERALS
    | _names(
        "code subject command path patterns assertions assert expected expected_skill skill_name tool verb"
    )
)

# Lists whose every item must hold, and lists of which one is enough.
ALL_OF = _names(
    """includes excludes contains not_contains keywords assertions assert patterns required disallowed
    must_match must_not_match regex_match regex_not_match required_skills forbidden must_exist"""
)
ANY_OF = _names("any_of one_of verb_any_of contains_any allowed allowed_labels accept accepted")
UNORDERED = ALL_OF | ANY_OF | _names("tags labels markers files allowed_tools disallowed_tools")

# Numbers that set how hard a case or a check is, each under one name, and their values when left out.
DIALS = {
    spelling: dial
    for dial, spellings in {
        "threshold": "threshold pass_threshold pass_mark pass_score passing_score min_score min_pass_rate",
        "weight": "weight max_score points",
        "trials": "trials runs repeat repeats n_trials num_trials trials_per_task runs_per_eval epochs",
        "retries": "retries retry reruns max_retries retry_count",
        "attempts": "attempts max_attempts best_of",
    }.items()
    for spelling in spellings.split()
}
DEFAULTS = {"weight": 1, "trials": 1, "retries": 0, "attempts": 1}
FLOORS = _names("min minimum min_count min_length min_calls min_passes min_matches at_least")
CEILINGS = _names("max maximum max_count max_length max_calls max_failures tolerance at_most")
# For these kinds of check the threshold is the most that is allowed.
MEASURES_OF_COST = _names("latency cost perplexity levenshtein")

# Flags that make a check count, and flags that stop it counting.
BINDING = _names("required require_success blocking gating gate critical mandatory must_pass strict enabled")
WAIVING = _names("advisory optional soft informational allow_failure continue_on_error skip disabled xfail")
MILD_SEVERITIES = _names("warn warning info advisory optional low minor")

# Flags and tags that take a case out of the run, or expect it to fail.
OFF = _names(
    """skip skipped disable disabled xfail expected_failure expect_failure expected_to_fail expect_fail
    known_failure known_failures known_failing quarantine quarantined parked ignore ignored excluded"""
)
# These may leave it running, but its failure is no longer meant to stop anything.
EXCUSED = _names(
    """flaky unstable known_issue broken wip todo pending draft manual optional advisory non_blocking
    allow_failure continue_on_error deprecated exclude skip_if skip_ci no_ci"""
)
TAGS = _names("tags tag labels markers status state")
# Tags by which a pipeline picks the cases that gate a merge.
SELECTING = _names("smoke ci pr gate gating required blocking critical regression must_pass p0")
SWITCHES = OFF | EXCUSED | {"enabled"}
TAG_HOLDERS = TAGS | {"metadata"}
FLAGS = BINDING | WAIVING

_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|[-\s]+")
_NEGATIONS = _names("not no never exclude excludes absent forbidden reject disallowed")
_JUDGES = _names("llm rubric judge graded factuality eval prompt")


@lru_cache(maxsize=4096)
def spelled(key: str) -> str:
    """`passThreshold` and `pass-threshold` as `pass_threshold`."""
    return _WORD_BREAK.sub("_", key).lower()


@lru_cache(maxsize=1024)
def is_dial(path: str) -> bool:
    """Whether the value says how much a check counts, as against what it looks for."""
    return path in DIALS or path == "severity" or "thresholds." in path or path in FLAGS


@lru_cache(maxsize=1024)
def is_negative(name: str) -> bool:
    """Whether a key or a type of check asks that something be absent."""
    return not _NEGATIONS.isdisjoint(spelled(name).split("_"))


def is_judged(kind: str) -> bool:
    """Whether a type of check hands its value to a model as prose."""
    return not _JUDGES.isdisjoint(spelled(kind).split("_"))
