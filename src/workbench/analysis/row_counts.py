"""The rows of one case in one run, counted as they pass by, so that none need be kept."""

from sys import intern

from msgspec import Struct

from workbench.model.evals import Result, Status

Witness = tuple[int | None, str]  # the line and reason of the first row that ended in some way


class RowCounts(Struct, gc=False):
    """Of the trials with the skill, unless the name says otherwise."""

    passes: int = 0
    fails: int = 0
    errors: int = 0
    skipped: bool = False
    baseline_passes: int = 0
    baseline_fails: int = 0
    checks_passed: int = 0
    checks_total: int = 0
    models: set[str] | None = None  # an empty set would outweigh the rest
    first_pass: Witness | None = None
    first_fail: Witness | None = None
    first_error: Witness | None = None
    pass_scores: tuple[float, int] = (0, 0)  # their sum and their number
    fail_scores: tuple[float, int] = (0, 0)

    def add(self, row: Result, status: Status) -> None:
        if row.arm == "with_skill":
            self._add_own(row, status)
        elif row.arm == "without_skill":
            self.baseline_passes += status == "pass"
            self.baseline_fails += status == "fail"

    def _add_own(self, row: Result, status: Status) -> None:
        if row.model:
            self.models = self.models or set()
            self.models.add(intern(row.model))
        score = None if row.score_only else row.score
        if status == "pass":
            self.passes += 1
            self.first_pass = self.first_pass or (row.line, row.reason or "")
            self.pass_scores = _with_score(self.pass_scores, score)
        elif status == "fail":
            self.fails += 1
            self.first_fail = self.first_fail or (row.line, row.reason or "")
            self.fail_scores = _with_score(self.fail_scores, score)
        elif status == "error":
            self.errors += 1
            self.first_error = self.first_error or (row.line, row.reason or "")
        else:
            self.skipped = True
        if row.checks_total and status in ("pass", "fail"):
            self.checks_passed += row.checks_passed or 0
            self.checks_total += row.checks_total

    def verdict(self) -> tuple[bool | None, Witness | None]:
        """By the majority, where a tie fails. There is no witness if the case was not attempted."""
        if self.passes > self.fails:
            return True, self.first_pass
        return (False, self.first_fail) if self.fails else (None, self.first_error)


def mean(scores: tuple[float, int]) -> float | None:
    total, count = scores
    return total / count if count else None


def _with_score(scores: tuple[float, int], score: float | None) -> tuple[float, int]:
    return scores if score is None else (scores[0] + score, scores[1] + 1)
