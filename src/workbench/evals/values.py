"""Values as people, spreadsheets and agents write them.

The accessors never fail: a value of the wrong shape counts as absent. The parsers raise `BadValue`.
"""

import math
import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from workbench.model.evals import Arm, Status

Row = dict[Any, Any]

PASS_MARK = 0.7
_REASON_LENGTH = 2000
_LARGEST_COUNT = 2**31

_YES = ("true", "yes", "y", "1", "1.0", "on", "wahr", "vrai", "verdadero", "✓", "✔", "✅")
_NO = ("false", "no", "n", "0", "0.0", "off", "falsch", "faux", "falso", "✗", "✘", "❌")
_FLAGS = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)

_STATUS_SPELLINGS: dict[Status, tuple[str, ...]] = {
    "pass": ("pass", "passed", "passing", "ok", "success", "successful", "succeeded", "correct", *_YES),
    "fail": ("fail", "failed", "failing", "failure", "not_ok", "incorrect", "not_activated", *_NO),
    "error": ("error", "errored", "err", "timeout", "timed_out", "time_out", "crash", "crashed", "broken"),
    "skip": ("skip", "skipped", "ignored", "disabled", "pending", "not_run", "n/a", "xfail", "cancelled"),
}
_ARM_SPELLINGS: dict[Arm, tuple[str, ...]] = {
    "with_skill": ("with_skill", "with_skills", "with", "skill", "skilled", "new_skill", "treatment"),
    "without_skill": (
        *("without_skill", "without_skills", "without", "no_skill", "no_skills"),
        *("baseline", "vanilla", "control"),
    ),
    "old_skill": ("old_skill", "old", "previous", "previous_skill"),
    "other": ("other", "plugin", "skilled_plugin"),
}
_STATUSES = {word.replace("_", ""): status for status, words in _STATUS_SPELLINGS.items() for word in words}
_ARMS = {word.replace("_", ""): arm for arm, words in _ARM_SPELLINGS.items() for word in words}
_SEPARATORS = dict.fromkeys(map(ord, " \t\n_-\u00a0\u200b\ufe0f\ufeff"))

_NO_LISTS = (type(None), str, dict)

_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([,.' ’])\d{3}(?:\1\d{3})*+(?:(?!\1)[.,]\d++)?")
_THOUSAND_OR_ONE = re.compile(r"[-+]?[1-9]\d{0,2}[,.]\d{3}")


class BadValue(Exception):
    """A value that cannot be used. The message says why."""


def mapping(value: object) -> Row:
    return value if isinstance(value, dict) else {}


def listed(value: object) -> Sequence[Any]:
    return value if type(value) is list or is_list(value) else ()  # type: ignore[return-value]


def is_list(value: object) -> bool:
    """True also for the lazy lists of a large JSON file."""
    return not isinstance(value, _NO_LISTS) and isinstance(value, Sequence)  # the first test is far quicker


def head(value: object) -> list[Row]:
    """The first few mappings of a list: enough to tell its shape."""
    items = listed(value)
    return [item for index in range(min(len(items), 10)) if isinstance(item := items[index], dict)]


def first(row: Row, *keys: str) -> Any:
    """The value of the first key that has one."""
    for key in keys:
        if (value := row.get(key)) is not None and value != "":
            return value
    return None


def dig(value: object, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def text(value: object) -> str | None:
    """A string or a number as trimmed text, so that the ids 1, 1.0 and "1" are one."""
    if isinstance(value, str):
        return (value if value.isascii() else value.replace("\u00a0", " ")).strip() or None
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value) if abs(value) < 1e100 else None


def prompt_text(value: object) -> str | None:
    """A prompt, or what the user says in a list of turns or chat messages."""
    if isinstance(value, str) or not is_list(value):
        return text(value)
    parts = []
    for turn in listed(value):
        if isinstance(turn, dict):
            turn = first(turn, "content", "prompt", "text") if turn.get("role", "user") == "user" else None
        parts += [text(dig(part, "text") or part) for part in listed(turn) or [turn]]
    return "\n".join(filter(None, parts)) or None


def reason_text(*parts: object) -> str | None:
    """The distinct parts as one reason of bounded length."""
    if len(parts) == 1:
        return (text(parts[0]) or "")[:_REASON_LENGTH] or None
    return "; ".join(dict.fromkeys(filter(None, map(text, parts))))[:_REASON_LENGTH] or None


def skill_name(value: object) -> str | None:
    """The skill that a name, a folder, the path of a SKILL.md or `plugin:name` stands for."""
    if value is None:
        return None
    path = (text(value) or "").replace("\\", "/").removesuffix("SKILL.md").rstrip("/")
    name = path.rpartition("/")[2].rpartition(":")[2]
    return None if name.startswith("<") else name.strip(".") or None


def folded(value: object) -> str:
    """Without case or separators: `With Skill`, `with-skill` and `withSkill` are one word."""
    word = str(value) if isinstance(value, bool) else text(value) or ""
    return word.lower().translate(_SEPARATORS)


def quoted(value: object) -> str:
    shown = text(value)
    return repr(shown[:40]) if shown else f"this {type(value).__name__}"


def parse_flag(value: object) -> bool:
    flag = value if isinstance(value, bool) else _FLAGS.get(folded(value))
    if flag is None:
        raise BadValue(f"{quoted(value)} is neither true nor false")
    return flag


def is_set(value: object) -> bool:
    """Whether a switch such as `skip` is on. A reason in place of `true` turns it on."""
    return bool(value) and _FLAGS.get(folded(value), True)


def is_off(value: object) -> bool:
    """Whether a flag is present and says no."""
    return value is not None and _FLAGS.get(folded(value)) is False


def known_status(value: object) -> Status | None:
    word = folded(value)
    return _STATUSES.get(word) or _STATUSES.get(word.strip("✓✔✅✗✘❌⚠.!"))


def parse_status(value: object) -> Status:
    status = known_status(value)
    if status is None:
        raise BadValue(f"the status {quoted(value)} is not pass, fail, error or skip")
    return status


def status_of_score(score: float) -> Status:
    # Scores that passed through single precision land a hair under the mark.
    return "pass" if round(score, 6) >= PASS_MARK else "fail"


def known_arm(value: object) -> Arm | None:
    return _ARMS.get(folded(value))


def arm_of_variant(value: object) -> Arm:
    """The arm of a freely named variant, which runs the skill unless its name says otherwise."""
    if value is None:
        return "with_skill"
    word = folded(value)
    says_without = any(mark in word for mark in ("withoutskill", "noskill", "baseline"))
    return _ARMS.get(word) or ("without_skill" if says_without else "with_skill")


def parse_number(value: object) -> float:
    """A finite number. Text may have a decimal comma, or thousands separators where they are unmistakable."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise BadValue(f"{quoted(value)} is not a number")
    try:
        number = float(_plain_digits(value) if isinstance(value, str) else value)
    except (ValueError, OverflowError):
        raise BadValue(f"{quoted(value)} is not a number") from None
    if not math.isfinite(number):
        raise BadValue("the number is not finite")
    return number


def _plain_digits(spelled: str) -> str:
    spelled = unicodedata.normalize("NFKC", spelled).strip().removeprefix("'").replace("−", "-")
    if _THOUSAND_OR_ONE.fullmatch(spelled):
        whole, fraction = spelled[:-4], spelled[-3:]
        raise BadValue(f"{spelled!r} is ambiguous: write {whole}{fraction} or {whole}.{fraction}0")
    if grouped := _GROUPED.fullmatch(spelled):
        spelled = spelled.replace(grouped[1], "")
    return spelled.replace(",", ".")


def parse_count(value: object) -> int:
    number = parse_number(value)
    if not (number.is_integer() and 0 <= number < _LARGEST_COUNT):
        raise BadValue(f"{quoted(value)} is not a count")
    return int(number)


def parse_score(value: object) -> float:
    """A number from 0 to 1, a percentage, or a fraction such as 4/5."""
    score = _share(value) if isinstance(value, str) else parse_number(value)
    if not 0 <= score <= 1:
        raise BadValue(f"the score {quoted(value)} is outside 0 to 1: write a share, 85% or 4/5")
    return score


def _share(spelled: str) -> float:
    spelled = spelled.strip()
    part, slash, whole = spelled.removesuffix("%").partition("/")
    scale = parse_number(whole) if slash else 100 if spelled.endswith("%") else 1
    if _THOUSAND_OR_ONE.fullmatch(part):
        part += "0"  # no score runs to thousands, so these are decimals
    return parse_number(part) / scale if scale else -1


def tally(checks: object, verdict: str) -> tuple[int | None, int | None]:
    """How many of a list of graded checks passed, and how many there are."""
    verdicts = [is_set(check[verdict]) for check in map(mapping, listed(checks)) if verdict in check]
    return (sum(verdicts), len(verdicts)) if verdicts else (None, None)


def counts_in(row: Row) -> tuple[int, int] | None:
    """How many passed and out of how many, from `passed` with `total` or `failed`."""
    if text(first(row, "passed", "pass")) is None or first(row, "total", "failed") is None:
        return None
    passed, stated = parse_count(first(row, "passed", "pass")), first(row, "total")
    total = passed + parse_count(row["failed"]) if stated is None else parse_count(stated)
    if passed > total:
        raise BadValue(f"{passed} passed out of {total}")
    return passed, total


def is_skipped(row: Row) -> bool:
    """Whether a case or a suite is switched off, in any of the usual ways."""
    return is_off(row.get("enabled")) or is_set(row.get("skip") or row.get("skipped") or row.get("disabled"))
