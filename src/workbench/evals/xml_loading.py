"""XML as a stream of events, within the limits."""

from collections.abc import Callable, Container, Iterator
from typing import NoReturn
from xml.parsers import expat

from workbench.evals.reading import Reading
from workbench.evals.values import Row
from workbench.model import limits
from workbench.model.errors import Unreadable


class _Stopped(Exception):
    pass


class XmlParser:
    def __init__(self, reading: Reading) -> None:
        self.root = ""
        self._reading = reading
        self._depth = 0
        self._expat = expat.ParserCreate("utf-8")  # the bytes are UTF-8 by now, whatever the file declares
        self._expat.buffer_text = True
        self._expat.EntityDeclHandler = self._expat.AttlistDeclHandler = _refuse_declaration

    @property
    def line(self) -> int:
        return self._expat.CurrentLineNumber

    def stop(self) -> NoReturn:
        raise _Stopped

    def feed(
        self,
        start: Callable[[str, dict[str, str]], None],
        end: Callable[[str], None],
        characters: Callable[[str], None],
    ) -> Iterator[None]:
        """Calls the handlers, and pauses after each piece of the file."""

        def enter(tag: str, attributes: dict[str, str]) -> None:
            self.root, self._depth = self.root or tag, self._depth + 1
            if self._depth > limits.NESTING_DEPTH:
                raise Unreadable(f"its XML is nested more than {limits.NESTING_DEPTH} levels deep")
            start(tag, attributes)

        def leave(tag: str) -> None:
            self._depth -= 1
            end(tag)

        self._expat.StartElementHandler, self._expat.EndElementHandler = enter, leave
        self._expat.CharacterDataHandler = characters
        try:
            for number, chunk in enumerate(self._reading.chunks()):
                # White space before the declaration is an error in XML, and common in captured output.
                self._expat.Parse(chunk if number else chunk[max(chunk.find(b"<"), 0) :], False)
                yield
            self._expat.Parse(b"", True)
            yield
        except _Stopped:
            return
        except expat.ExpatError as error:
            raise Unreadable(f"line {error.lineno}: not valid XML: {expat.ErrorString(error.code)}") from None


def xml_records(reading: Reading, path: tuple[str, ...], *, lists: Container[str]) -> Iterator[Row]:
    """Each element at `path` as a mapping of its children. The tags in `lists` may repeat."""
    parser = XmlParser(reading)
    tags: list[str] = []
    building: list[tuple[Row, list[str]]] = []  # the children and text of each open element of a record
    finished: list[tuple[int, Row]] = []

    def start(tag: str, _: dict[str, str]) -> None:
        tags.append(tag)
        if building or tuple(tags) == path:
            building.append(({}, []))

    def end(tag: str) -> None:
        tags.pop()
        if building:
            children, text = building.pop()
            if not building:
                finished.append((parser.line, children))
            elif tag in lists:
                building[-1][0].setdefault(tag, []).append(children or "".join(text))
            else:
                building[-1][0][tag] = children or "".join(text)

    for _ in parser.feed(start, end, lambda text: building[-1][1].append(text) if building else None):
        for line, record in finished:
            reading.line = line
            yield record
        finished.clear()


def _refuse_declaration(*_: object) -> NoReturn:
    raise Unreadable("it declares XML entities or attributes, which are refused", "Remove its DOCTYPE.")
