"""JUnit XML, read as a stream so that the size of the file does not matter."""

import re
from collections.abc import Iterable

from workbench.evals import values
from workbench.evals.format import Format
from workbench.evals.paths import SCRIPT_SYNTAXES
from workbench.evals.reading import Reading, check_row_count, pack
from workbench.evals.times import parse_time
from workbench.evals.values import first
from workbench.evals.xml_loading import XmlParser
from workbench.model import limits
from workbench.model.eval_file import EvalFile
from workbench.model.evals import Result, Status
from workbench.model.results import Packer

_Attributes = dict[str, str]

_OUTCOMES: dict[str, Status] = {"failure": "fail", "error": "error", "skipped": "skip"}  # worst first
_PROPERTIES = frozenset(
    {"case", "caseid", "evalid", "prompt", "input", "query", "skill", "skillname", "skillversion"}
    | {"commit", "shouldtrigger", "arm", "model", "score"}
)
_DETAIL_LENGTH = 2000
_SUITES = ("testsuites", "testsuite")
_ROOT = re.compile(rb"<testsuite")
_NUMBERED = re.compile(r"test \d+: ")  # promptfoo puts this before a description


def read(reading: Reading) -> EvalFile | None:
    if not _ROOT.search(reading.data):
        return None
    if reading.may_have_too_many(b"<testcase"):
        check_row_count(limits.EVAL_ROWS + 1)
    parser = XmlParser(reading)
    report = _Report(parser, reading)
    for _ in parser.feed(report.start, report.end, report.characters):
        pass
    if parser.root not in _SUITES:
        return None
    reading.line = None
    if report.rows.count and report.writer == "skill-validator":
        reading.warn("skill-validator's JUnit says which arm scored higher, not whether the checks passed")
    return reading.results("junit", report.rows.packed())


def _without_attempts(rows: Iterable[Result]) -> Iterable[Result]:
    """One row for each test: its last attempt, or the one that says why it failed."""
    last: dict[tuple[str | None, str], Result] = {}
    for row in rows:
        earlier = last.get((row.suite, row.case))
        # pytest leaves an attempt empty, and lists a test again when its teardown fails too.
        if earlier is None or not (earlier.status == "fail" and row.status == "error"):
            last[row.suite, row.case] = row
    return last.values()


class _Report:
    def __init__(self, parser: XmlParser, reading: Reading) -> None:
        self.rows = Packer()
        self.writer = ""  # of the few tools whose reports need more than the common reading
        self._parser = parser
        self._reading = reading
        self._open: list[str] = []
        self._scopes: list[_Attributes] = [{}]  # properties of the open suites and case, inherited
        self._suites: list[tuple[int, str]] = []  # where each open one's rows start, and its stated count
        self._case: _Attributes = {}
        self._details: dict[str, str] = {}  # by outcome element
        self._time: float | None = None

    def start(self, tag: str, attributes: _Attributes) -> None:
        if not self._open and tag not in _SUITES:
            self._parser.stop()
        self._open.append(tag)
        if tag in ("testsuites", "testsuite", "testcase"):
            self._enter(tag, attributes)
        elif tag == "property" and (name := values.folded(attributes.get("name"))) in _PROPERTIES:
            self._scopes[-1][name] = attributes.get("value", "")
        elif tag in _OUTCOMES and self._open[-2] == "testcase":
            # pytest files a known failure under skipped.
            prefix = "expected failure: " if attributes.get("type") == "pytest.xfail" else ""
            message = prefix + attributes.get("message", "")
            self._details.setdefault(tag, f"{message}\n" if message else "")

    def _enter(self, tag: str, attributes: _Attributes) -> None:
        self._scopes.append(dict(self._scopes[-1]))
        self._reading.line = self._parser.line
        if tag == "testcase":
            self._case, self._details = attributes, {}
        else:
            self._time = self._reading.optional(parse_time, attributes.get("timestamp")) or self._time
            if attributes.get("name") in ("skill-validator", "promptfoo"):
                self.writer = attributes["name"]
            self._suites.append((self.rows.count, attributes.get("tests", "")))

    def characters(self, text: str) -> None:
        detail = self._details.get(self._open[-1])
        if detail is not None and len(detail) < _DETAIL_LENGTH:
            self._details[self._open[-1]] = detail + text[:_DETAIL_LENGTH]

    def end(self, tag: str) -> None:
        self._open.pop()
        if tag in ("testsuites", "testsuite", "testcase"):
            properties = self._scopes.pop()
            if tag == "testcase":
                self._finish_case(properties)
            else:
                self._finish_suite(*self._suites.pop())

    def _finish_suite(self, start: int, stated: str) -> None:
        """A suite that lists more tests than it counts has listed each attempt at a retried one."""
        if stated.isdecimal() and len(stated) < 10 and 0 < int(stated) < self.rows.count - start:
            for row in _without_attempts(self.rows.take_back(self.rows.count - start)):
                self.rows.add(row)

    def _finish_case(self, properties: _Attributes) -> None:
        name, group = self._case.get("name", "").strip(), self._case.get("classname", "").strip()
        if not name:
            self._reading.warn("a test case has no name; it is left out")
            return
        if self.writer == "skill-validator":
            properties["skill"], group = group, ""
        elif self.writer == "promptfoo":
            properties["model"], group = group.partition("]")[0].lstrip("["), ""
            name = _NUMBERED.sub("", name, count=1)
        elif group.endswith(SCRIPT_SYNTAXES):
            name = name.replace(" > ", " ")  # Vitest's full title, as Jest spells it
        outcome = next((tag for tag in _OUTCOMES if tag in self._details), None)
        status = _OUTCOMES[outcome] if outcome else values.known_status(self._case.get("status")) or "pass"
        parameters = name.partition("[")[2].removesuffix("]")
        pack(
            self.rows,
            Result(
                case=first(properties, "case", "caseid", "evalid") or name,
                status=status,
                input=first(properties, "prompt", "input", "query")
                or (parameters if " " in parameters else None),
                reason=self._details[outcome].strip()[:_DETAIL_LENGTH] or None if outcome else None,
                time=self._time,
                commit=properties.get("commit") or None,
                version=properties.get("skillversion") or None,
                skill=values.skill_name(first(properties, "skill", "skillname")) or None,
                should_trigger=self._reading.optional(values.parse_flag, properties.get("shouldtrigger")),
                arm=values.arm_of_variant(properties.get("arm")),
                model=properties.get("model") or None,
                score=self._reading.optional(values.parse_score, properties.get("score")),
                line=self._reading.line,
                suite=None if group == name else group or None,
            ),
        )


FORMATS = (
    Format(
        "junit",
        "results",
        "JUnit",
        "a `testsuite` root",
        "An expected failure is a skip, and only a retried test's last attempt counts. Properties may give "
        "`case`, `prompt`, `skill`, `skill_version`, `commit`, `arm`, `model` and `score`.",
        as_file=read,
        syntaxes=("xml",),
    ),
)
