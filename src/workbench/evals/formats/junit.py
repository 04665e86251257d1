"""JUnit XML, read as a stream so that the size of the file does not matter."""

from typing import NoReturn
from xml.parsers import expat

from workbench.evals import values
from workbench.evals.reading import Reading
from workbench.evals.times import parse_time
from workbench.evals.values import first
from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.model.evals import EvalFile, Result, Status

_Attributes = dict[str, str]

_OUTCOMES: dict[str, Status] = {"failure": "fail", "error": "error", "skipped": "skip"}  # worst first
_PROPERTIES = frozenset(
    {"case", "caseid", "evalid", "prompt", "input", "query", "skill", "skillname", "skillversion"}
    | {"commit", "shouldtrigger", "arm", "model", "score"}
)
_DETAIL_LENGTH = 2000


class _NotJUnit(Exception):
    """The root element belongs to some other kind of XML."""


def read(reading: Reading) -> EvalFile | None:
    # The bytes are UTF-8 by now, whatever the declaration says.
    parser = expat.ParserCreate("utf-8")
    report = _Report(parser, reading)
    parser.buffer_text = True
    parser.StartElementHandler = report.start
    parser.EndElementHandler = report.end
    parser.CharacterDataHandler = report.characters
    parser.EntityDeclHandler = parser.AttlistDeclHandler = _refuse_declaration
    try:
        # White space before the declaration is an error in XML, and common in captured output.
        parser.Parse(memoryview(reading.data)[reading.data.find(b"<") :], True)
    except _NotJUnit:
        return None
    except expat.ExpatError as error:
        raise Unreadable(f"line {error.lineno}: not valid XML: {expat.ErrorString(error.code)}") from None
    reading.line = None
    if report.results and report.compares_with_baseline:
        reading.warn("skill-validator's JUnit says which arm scored higher, not whether the checks passed")
    return reading.results("junit", report.results)


def _refuse_declaration(*_: object) -> NoReturn:
    raise Unreadable("it declares XML entities or attributes, which are refused", "Remove its DOCTYPE.")


class _Report:
    def __init__(self, parser: expat.XMLParserType, reading: Reading) -> None:
        self.results: list[Result] = []
        self.compares_with_baseline = False
        self._parser = parser
        self._reading = reading
        self._open: list[str] = []
        self._scopes: list[_Attributes] = [{}]  # properties of the open suites and case, inherited
        self._case: _Attributes = {}
        self._details: dict[str, str] = {}  # by outcome element
        self._time: float | None = None
        self._shared: dict[str | None, str | None] = {}

    def start(self, tag: str, attributes: _Attributes) -> None:
        if not self._open and tag not in ("testsuites", "testsuite"):
            raise _NotJUnit
        if len(self._open) == limits.NESTING_DEPTH:
            raise Unreadable(f"its XML is nested more than {limits.NESTING_DEPTH} levels deep")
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
        self._reading.line = self._parser.CurrentLineNumber
        if tag == "testcase":
            self._case, self._details = attributes, {}
        else:
            self._time = self._reading.optional(parse_time, attributes.get("timestamp")) or self._time
            self.compares_with_baseline |= attributes.get("name") == "skill-validator"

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

    def _finish_case(self, properties: _Attributes) -> None:
        name, group = self._case.get("name", "").strip(), self._case.get("classname", "").strip()
        if not name:
            self._reading.warn("a test case has no name; it is left out")
            return
        if len(self.results) == limits.EVAL_ROWS:
            raise Unreadable(f"it has more than {limits.EVAL_ROWS:,} rows", "Split it by run.")
        if self.compares_with_baseline:
            properties["skill"], group = group, ""
        outcome = next((tag for tag in _OUTCOMES if tag in self._details), None)
        status = _OUTCOMES[outcome] if outcome else values.known_status(self._case.get("status")) or "pass"
        parameters = name.partition("[")[2].removesuffix("]")
        self.results.append(
            Result(
                case=first(properties, "case", "caseid", "evalid") or (f"{group}::{name}" if group else name),
                status=status,
                input=first(properties, "prompt", "input", "query")
                or (parameters if " " in parameters else None),
                reason=self._details[outcome].strip()[:_DETAIL_LENGTH] or None if outcome else None,
                time=self._time,
                commit=self._share(properties.get("commit")),
                version=self._share(properties.get("skillversion")),
                skill=self._share(values.skill_name(first(properties, "skill", "skillname"))),
                should_trigger=self._reading.optional(values.parse_flag, properties.get("shouldtrigger")),
                arm=values.arm_of_variant(properties.get("arm")),
                model=self._share(properties.get("model")),
                score=self._reading.optional(values.parse_score, properties.get("score")),
                line=self._reading.line,
            )
        )

    def _share(self, value: str | None) -> str | None:
        return self._shared.setdefault(value, value) or None
